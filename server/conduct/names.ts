/**
 * Names that strangers are not shown: abuse in one of the site's languages, and posing as the site. Whole words are
 * matched, so that Scunthorpe passes. No list catches everything, and reports are for the rest.
 */
import { createRequire } from 'node:module';
import { LRUCache } from 'lru-cache';
import { parseRawPattern, RegExpMatcher, resolveConfusablesTransformer, toAsciiLowerCaseTransformer } from 'obscenity';
import { LANGUAGES } from '../../shared/protocol/constants.js';

const require = createRequire(import.meta.url);

const words = (text: string) => text.split(/,\s*/);

/** In the lists, but also somebody's name, a place, or an everyday word in another of the languages. */
const INNOCENT =
  words(`anal, bastardo, bimbo, bite, bonze, bordel, bourre, bourree, butt, con, concha, conne, coon, coons,
  cock, cocks, cum, cumming, dick, dommes, domination, escort, fick, folle, gerbe, gerber, guro, hardcore, heroina, hooker,
  infierno, ische, kimme, lolita, maldito, marica, martillo, meuf, mong, mose, mufti, negre, negro, nutten, orina, pedale,
  peter, pinche, poon, quim, ramoner, rosette, santorum, scat, schiesser, semen, shota, skeet, snatch, tanche, trio, trique,
  verga, wank, xx, xxx`);

/** What the lists lack. */
const ABUSIVE =
  words(`hitler, heil hitler, sieg heil, nazis, kkk, fucker, niggers, retard, dickhead, cocksucker, kill yourself,
  puto, putas, malparido, subnormal, sudaca, negrata, hdp, fdp, ntm, batard, bougnoule, youpin, negresse, sale juif,
  sale arabe, missgeburt, scheiss, spast, judensau`);

const POSING =
  words(`admin, admins, administrator, administrador, administradora, administrateur, administratrice, moderator,
  moderatorin, moderador, moderadora, moderateur, moderatrice, staff, support, soporte, official, oficial, officiel, offiziell,
  system, sistema, systeme, computer, ordenador, ordinateur, rey oculto, modest solans, modesto solans`);

/** Words of this length are not part of innocent ones, and are found within a name too. So are these. */
const LONG = 9;
const ANYWHERE = words('fuck, nigger, asshole, faggot, wichser, connard, encule, hijoputa, maricon');

/** Without accents, but for the ñ, which tells `coño` from `cono`. */
const unaccented = (text: string): string =>
  text.replace(/ñ/gi, 'ny').normalize('NFKD').replace(/\p{M}/gu, '').replace(/ß/g, 'ss');

function buildMatcher(): RegExpMatcher {
  const listed = LANGUAGES.flatMap((language) => require(`naughty-words/${language}.json`) as string[]);
  const terms = [...listed, ...ABUSIVE, ...POSING]
    .map((term) => unaccented(term).toLowerCase().replace(/\s+/g, ' '))
    .filter((term) => /^[a-z ]+$/.test(term) && !INNOCENT.includes(term));
  const patterns = terms.flatMap((term) => {
    const joined = term.replaceAll(' ', '');
    return [`|${term}|`, joined.length >= LONG ? joined : `|${joined}|`];
  });
  return new RegExpMatcher({
    blacklistedTerms: [...new Set([...patterns, ...ANYWHERE])].map((pattern, id) => ({
      id,
      pattern: parseRawPattern(pattern),
    })),
    blacklistMatcherTransformers: [resolveConfusablesTransformer(), toAsciiLowerCaseTransformer()],
  });
}

const LETTERS: Readonly<Record<string, string>> = {
  0: 'o',
  1: 'i',
  3: 'e',
  4: 'a',
  5: 's',
  7: 't',
  '@': 'a',
  $: 's',
  '!': 'i',
};

/** The ways to read a name: with digits as gaps or as letters, capitals as gaps or not, and letters stretched or spaced out. */
function readingsOf(name: string): Set<string> {
  const plain = unaccented(name);
  const readings = [plain, plain.replace(/[013457@$!]/g, (sign) => LETTERS[sign] ?? sign)]
    .flatMap((text) => [text, text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')])
    .map((text) => text.replace(/\P{L}+/gu, ' ').replace(/(?<=(?:^| )\p{L}) (?=\p{L}(?: |$))/gu, ''))
    .flatMap((text) => [text, text.replace(/(.)\1{2,}/giu, '$1'), text.replace(/(.)\1{2,}/giu, '$1$1')]);
  return new Set(readings);
}

let matcher: RegExpMatcher | undefined;

/** The lobby asks about the same names twice a second. */
const verdicts = new LRUCache<string, boolean>({
  max: 2000,
  memoMethod: (name) => [...readingsOf(name)].some((reading) => (matcher ??= buildMatcher()).hasMatch(reading)),
});

export const isUnfit = (name: string): boolean => verdicts.memo(name);

/** A name as strangers get it. */
export const publicName = (name: string | null | undefined): string | null => (name && !isUnfit(name) ? name : null);
