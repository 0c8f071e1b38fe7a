/** The names of a language's good voices, best first, as Readium Speech recommends them. */
const lists = import.meta.glob<string[]>('./*.json', { import: 'default' });

export async function goodVoices(language: string): Promise<string[]> {
  return (await lists[`./${language}.json`]?.()) ?? [];
}
