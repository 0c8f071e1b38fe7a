/** Which of a device's voices suits a language. The names are those that Readium Speech lists. */

/** Apple's joke voices, which it names in the device's language. */
const noveltyVoices = (
  'Albert,Bad News,Bahh,Bells,Boing,Bubbles,Cellos,Deranged,Good News,Hysterical,Jester,Organ,' +
  'Princess,Superstar,Trinoids,Whisper,Wobble,Zarvox,Mauvaises nouvelles,Cloches,Bulles,' +
  'Violoncelles,Bonnes nouvelles,Bouffon,Orgue,Trinoïdes,Murmure,Malas noticias,Campanas,' +
  'Burbujas,Violonchelos,Buenas noticias,Bufón,Órgano,Superestrella,Susurro,Brutte notizie,' +
  'Campane,Bollicine,Violoncelli,Buone notizie,Giullare,Organo,Sussurro'
).split(',');
const roboticVoice =
  /^(Eddy|Flo|Fred|Grandma|Grandpa|Jacques|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley|eSpeak)\b/;
/** The other three-letter countries that voices have begin with their two-letter code. */
const countryCodes: Partial<Record<string, string>> = {
  AUT: 'AT',
  CHN: 'CN',
  IRL: 'IE',
  MEX: 'MX',
  PRT: 'PT',
  TWN: 'TW',
};

interface Dialect {
  language: string;
  country?: string;
  /** The country, or else the one where the language is most spoken. */
  likelyCountry?: string;
}

/** Android writes `en_GB`, `iw` for Hebrew and `in` for Indonesian, and Samsung `deu-DEU`. */
export function dialectOf(tag: string): Dialect {
  const [first, ...rest] = tag.split(/[-_]#?/);
  const code = rest.find((part) => /^([a-z]{2,3}|\d{3})$/i.test(part))?.toUpperCase();
  const country = code && /^\D{3}$/.test(code) ? (countryCodes[code] ?? code.slice(0, 2)) : code;
  const script = rest.find((part) => /^[a-z]{4}$/i.test(part));
  try {
    const locale = new Intl.Locale(first, { script });
    const likelyCountry = country ?? locale.maximize().region;
    // The Chinese of Hong Kong is Cantonese, which a learner of Mandarin must not be given.
    if (locale.language === 'zh' && country === 'HK')
      return { language: 'yue', country, likelyCountry };
    return { language: locale.language === 'no' ? 'nb' : locale.language, country, likelyCountry };
  } catch {
    // A card set from a file or a link may have a malformed tag, and so may a voice.
    return { language: first };
  }
}

/** Without what follows it in "Microsoft Hedda - German (Germany)" or "Anna (Enhanced)". */
function shortName({ name }: SpeechSynthesisVoice): string {
  return name.split(/ - | ?[(（]/)[0].trim();
}

/** Those that speak the language, are said to be on the device, and are no joke. */
export function usableVoices(all: SpeechSynthesisVoice[], tag: string): SpeechSynthesisVoice[] {
  const { language } = dialectOf(tag);
  return all.filter(
    (voice) =>
      voice.localService &&
      dialectOf(voice.lang).language === language &&
      !noveltyVoices.includes(shortName(voice)) &&
      // Safari's ids are in English on every device.
      !noveltyVoices.some((name) => voice.voiceURI?.endsWith(`.voice.${name.replace(' ', '')}`)),
  );
}

/** A country that the set asks for counts for more than the device's own choice of voice. */
export function bestVoice(
  voices: SpeechSynthesisVoice[],
  { country, likelyCountry }: Omit<Dialect, 'language'>,
  goodNames: string[],
): SpeechSynthesisVoice | undefined {
  // Safari calls every voice the default.
  const hasDefault = voices.filter((voice) => voice.default).length === 1;
  const preferences: ((voice: SpeechSynthesisVoice) => boolean)[] = [
    (voice) => !roboticVoice.test(voice.name),
    (voice) => country !== undefined && dialectOf(voice.lang).country === country,
    (voice) => hasDefault && voice.default,
    (voice) => dialectOf(voice.lang).country === likelyCountry,
    (voice) => /premium/i.test(voice.voiceURI),
    (voice) => /enhanced/i.test(voice.voiceURI),
    ...goodNames.map((name) => (voice: SpeechSynthesisVoice) => shortName(voice) === name),
  ];
  return preferences
    .reduce(
      (left, isPreferred) => (left.some(isPreferred) ? left.filter(isPreferred) : left),
      voices,
    )
    .at(0);
}
