import { useState } from 'preact/hooks';
import { CREST } from '../../shared/art/emblems.js';
import { classes } from '../ui/classes.js';
import { Dialog } from '../ui/Dialog.js';
import { Drawing } from '../ui/Drawing.js';
import { Choice, Toggle } from '../ui/fields.js';
import { Icon, IconButton } from '../ui/Icon.js';
import { chooseLanguage, language } from '../platform/language.js';
import { LANGUAGE_NAMES, LANGUAGES } from '../platform/translation.js';
import { common } from '../content/locales/common/index.js';
import { Link, SITE_NAME } from '../ui/navigation.js';
import { notify } from '../ui/messages.js';
import { settings, THEMES } from '../platform/settings.js';
import { classroom } from '../platform/classroom.js';
import { useModule } from '../platform/lazy.js';
import { page } from '../platform/router.js';
import { tournamentPath } from '../platform/urls.js';
import { me } from '../session/player.js';
import { seats } from '../session/seats.js';

/** `room` is the game on the page, if there is one. */
export function Header({ room }: { room: string | null }) {
  const [open, setOpen] = useState(false);
  // The home page lists the games itself.
  const gamesElsewhere = page.value?.path !== '/' && (me.value ?? seats.value.some(({ id }) => id !== room));
  return (
    <header class={classes('site-header', { 'in-room': room !== null })}>
      <Link to="/" class="brand">
        <Drawing art={CREST} />
        <span lang="es">{SITE_NAME}</span>
      </Link>
      {gamesElsewhere && <LazyWayBack room={room} />}
      <nav aria-label={common('nav.label')}>
        {/* First, so that the other links stay in place when it appears. */}
        {me.value && (
          <Link to="/me" class="my-page">
            <Icon name="person" />
            <span>{common('nav.me')}</span>
          </Link>
        )}
        <Link to="/" class="section play-link">
          {common('nav.play')}
        </Link>
        <Link to="/puzzles" class="section">
          {common('nav.puzzles')}
        </Link>
        <Link to="/learn">{common('nav.learn')}</Link>
        <Link to={classroom.value ? tournamentPath(classroom.value) : '/tournaments'} class="section">
          {common(classroom.value ? 'nav.class' : 'nav.events')}
        </Link>
        <Link to="/rules" class="rules-link">
          {common('nav.rules')}
        </Link>
      </nav>
      <IconButton icon="settings" label={common('settings.open')} onClick={() => setOpen(true)}>
        <span class="language-code">{language.value}</span>
      </IconButton>
      {open && (
        <Dialog title={common('settings.title')} onClose={() => setOpen(false)}>
          <Settings />
          <p class="panel-title" onClick={() => setOpen(false)}>
            {!me.value && <Link to="/me">{common('nav.code')}</Link>}
            <Link to="/about">{common('nav.about')}</Link>
          </p>
        </Dialog>
      )}
    </header>
  );
}

function LazyWayBack({ room }: { room: string | null }) {
  const module = useModule(() => import('./WayBack.js'));
  return module && module !== 'failed' ? <module.WayBack room={room} /> : null;
}

function Settings() {
  return (
    <>
      <Choice
        legend={common('settings.language')}
        options={LANGUAGES.map((value) => ({ value, label: <span lang={value}>{LANGUAGE_NAMES[value]}</span> }))}
        value={language.value}
        onChange={(value) => void chooseLanguage(value).catch(() => notify(common('error.network')))}
      />
      <Choice
        legend={common('settings.theme')}
        options={THEMES.map((value) => ({ value, label: common(`theme.${value}`) }))}
        value={settings.theme.value}
        onChange={(value) => (settings.theme.value = value)}
      />
      <Toggle label={common('settings.sound')} state={settings.sound} />
      <Toggle label={common('settings.odds')} state={settings.showOdds} />
      <Toggle label={common('settings.confirm')} hint={common('settings.confirmHint')} state={settings.confirmMoves} />
      <Toggle label={common('settings.secret')} hint={common('settings.secretHint')} state={settings.showSecret} />
    </>
  );
}
