import { useState } from 'preact/hooks';
import { CREST } from '../content/art/emblems.js';
import { Dialog } from '../ui/Dialog.js';
import { Drawing } from '../ui/Drawing.js';
import { Choice, Toggle } from '../ui/fields.js';
import { IconButton } from '../ui/Icon.js';
import { chooseLanguage, language } from '../platform/language.js';
import { LANGUAGE_NAMES, LANGUAGES } from '../platform/translation.js';
import { common } from '../content/locales/common/index.js';
import { Link, SITE_NAME } from '../ui/navigation.js';
import { notify } from '../ui/messages.js';
import { settings, THEMES } from '../platform/settings.js';

export function Header() {
  const [open, setOpen] = useState(false);
  return (
    <header class="site-header">
      <Link to="/" class="brand">
        <Drawing art={CREST} />
        <span lang="es">{SITE_NAME}</span>
      </Link>
      <nav aria-label={common('nav.label')}>
        <Link to="/learn">{common('nav.learn')}</Link>
        <Link to="/rules">{common('nav.rules')}</Link>
      </nav>
      <IconButton icon="settings" label={common('settings.open')} onClick={() => setOpen(true)}>
        <span class="language-code">{language.value}</span>
      </IconButton>
      {open && (
        <Dialog title={common('settings.title')} onClose={() => setOpen(false)}>
          <Settings />
        </Dialog>
      )}
    </header>
  );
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
      <Toggle label={common('settings.confirm')} hint={common('settings.confirmHint')} state={settings.confirmMoves} />
      <Toggle label={common('settings.secret')} hint={common('settings.secretHint')} state={settings.showSecret} />
    </>
  );
}
