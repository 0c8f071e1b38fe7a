interface WeekInfo {
  /** Monday is 1. */
  firstDay: number;
}
type Locale = Intl.Locale & { getWeekInfo?(): WeekInfo; weekInfo?: WeekInfo };

/** For Firefox, which does not say. The larger of CLDR's regions. */
const fromSunday =
  /^(BD|BR|CA|CO|DO|ET|GT|HK|HN|ID|IL|IN|JM|JP|KE|KR|MX|NI|PA|PE|PH|PK|PR|PT|PY|SA|SG|SV|TH|TW|US|VE|ZA)$/;
const fromSaturday = /^(AF|BH|DZ|EG|IQ|IR|JO|KW|LY|OM|QA|SD|SY)$/;

/** The day on which a locale's week starts. Monday is 0. */
export function firstWeekday(tag: string): number {
  const locale: Locale = new Intl.Locale(tag);
  const known = locale.getWeekInfo?.() ?? locale.weekInfo;
  if (known) return known.firstDay - 1;
  const { region = '' } = locale.maximize();
  return fromSunday.test(region) ? 6 : fromSaturday.test(region) ? 5 : 0;
}
