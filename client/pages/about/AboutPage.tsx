import '../../ui/reading.css';
import type { SiteInfo } from '../../../shared/protocol/index.js';
import { about as t } from '../../content/locales/about/index.js';
import { common } from '../../content/locales/common/index.js';
import { conduct } from '../../content/locales/conduct/index.js';
import { me } from '../../session/player.js';
import { Pending, Section } from '../../session/Section.js';
import { readSite } from '../../session/site.js';
import { useFetched } from '../../session/useFetched.js';
import { Link, useTitle } from '../../ui/navigation.js';

export default function AboutPage() {
  useTitle(common('nav.about'));
  const fetched = useFetched(readSite);
  return (
    <div class="page one-column">
      <h1>{common('nav.about')}</h1>
      <Pending fetched={fetched} />
      {fetched.value && <About site={fetched.value} />}
    </div>
  );
}

function About({ site }: { site: SiteInfo }) {
  const stored = ['games', 'player', site.chat && 'chat', site.notifications && 'push', 'reports', 'counts'] as const;
  return (
    <>
      <Section title={t('who')}>
        <p dir="auto">{site.operator ?? t('who.unknown')}</p>
        {site.contact && <Contact contact={site.contact} />}
        <p class="hint">{t('who.game')}</p>
      </Section>
      <Section title={t('stored')}>
        <ul>{stored.map((kind) => kind && <li key={kind}>{t(`stored.${kind}`)}</li>)}</ul>
        <p>{t(site.addressLimits ? 'addresses.counted' : 'addresses')}</p>
        <p>{t(site.lobby ? 'seen.lobby' : 'seen.links')}</p>
      </Section>
      <Section title={t('time')}>
        <p>{t('time.text')}</p>
        <p>{t('time.reports')}</p>
      </Section>
      <Section title={t('cookie')}>
        <p>{t('cookie.text')}</p>
        <p>{t('cookie.device')}</p>
      </Section>
      <Section title={t('yours')}>
        <p>{t('yours.text')}</p>
        <div class="row">
          <Link to="/me" class="button">
            {common('nav.me')}
          </Link>
          {me.value?.moderator && (
            <Link to="/host" class="button">
              {conduct('nav.host')}
            </Link>
          )}
        </div>
      </Section>
    </>
  );
}

/** An address for mail or the web is a link, and anything else is plain text. */
function Contact({ contact }: { contact: string }) {
  const href = /^https?:\/\/\S+$/.test(contact) ? contact : /^[^\s@:]+@[^\s@]+$/.test(contact) && `mailto:${contact}`;
  return (
    <p>
      {t('who.contact')} {href ? <a href={href}>{contact}</a> : <bdi>{contact}</bdi>}
    </p>
  );
}
