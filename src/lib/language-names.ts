/** "Deutsch" for `de`: what someone who is lost in another language looks for. */
export function ownNameOf(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
  return name.replace(/^./, (first) => first.toLocaleUpperCase(tag));
}
