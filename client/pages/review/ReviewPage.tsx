import './review.css';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { common } from '../../content/locales/common/index.js';
import { records } from '../../content/locales/records/index.js';
import { review as t } from '../../content/locales/review/index.js';
import { faultSentence } from '../../game/proof/faults.js';
import type { PageProps } from '../../platform/router.js';
import { roomPath } from '../../platform/urls.js';
import { useReachesOwnGame } from '../../session/in-play.js';
import { Link, useTitle } from '../../ui/navigation.js';
import { readAddress, type Address } from './address.js';
import { Review } from './Review.js';
import { fetchGame, readGame, type Problem, type Source } from './source.js';

export default function ReviewPage({ params }: PageProps) {
  // The router gives new `params` whenever the address changes, even if only in its fragment.
  const address = useMemo(readAddress, [params]);
  useTitle(t('title'));
  if (address.id ?? address.pgn) return <OpenGame key={JSON.stringify(address)} address={address} />;
  return (
    <Notice text={t('intro')}>
      <Link to="/import" class="button">
        {t('import')}
      </Link>
    </Notice>
  );
}

function OpenGame({ address }: { address: Address }) {
  const { id, pgn } = address;
  const [source, setSource] = useState<Source | null>(null);
  useEffect(() => {
    if (!source) void (id ? fetchGame(id) : readGame(pgn ?? '')).then(setSource);
  }, [source]);
  const steps = !id && source && 'game' in source ? source.game.steps : [];
  if (useReachesOwnGame(steps.flatMap(({ before, after }) => [before, after])))
    return <Notice text={records('ownGame')} />;

  if (!source) {
    return (
      <div class="page review-notice">
        <h1>{t('title')}</h1>
        <p role="status">{t('loading')}</p>
      </div>
    );
  }
  if ('game' in source) return <Review game={source.game} address={address} />;
  return <Refusal problem={source.problem} onRetry={() => setSource(null)} />;
}

function Refusal({ problem, onRetry }: { problem: Problem; onRetry: () => void }) {
  if (problem.code === 'failed') {
    // An id of the wrong shape is a link that was cut short or mangled.
    const missing = problem.failure === 'not-found' || problem.failure === 'bad-request';
    return (
      <Notice text={common(`error.${missing ? 'not-found' : problem.failure}`)}>
        {!missing && (
          <button type="button" class="button primary" onClick={onRetry}>
            {t('reload')}
          </button>
        )}
      </Notice>
    );
  }
  if (problem.code === 'bad-record') {
    return <Notice text={t('problem.bad-record')} cause={faultSentence(problem.fault, false)} />;
  }
  return (
    <Notice text={t(`problem.${problem.code}`)}>
      {problem.id && (
        <Link to={roomPath(encodeURIComponent(problem.id))} class="button primary">
          {t('toGame')}
        </Link>
      )}
    </Notice>
  );
}

function Notice({ text, cause, children }: { text: string; cause?: string; children?: ComponentChildren }) {
  return (
    <div class="page review-notice">
      <h1>{t('title')}</h1>
      <p role="status">{text}</p>
      {cause && <p class="warning">{cause}</p>}
      <div class="row">
        {children}
        <Link to="/" class="button">
          {common('page.home')}
        </Link>
      </div>
    </div>
  );
}
