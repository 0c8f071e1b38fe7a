import { languageCalled, languageTags, plainWords } from './languages';
import { filledCells, type Row } from './sheet';

const wordsOf = (list: string): Set<string> => new Set(plainWords(list).split(' '));

/* eslint-disable player/no-bare-words -- what is looked for in the player's list */
const numberWords = wordsOf('# no nr n nº num id row index lfd');
const columnWords = wordsOf(`
  word words term terms definition definitions translation translations meaning meanings phrase
  question questions answer answers front back side column card vocabulary vocab source target
  first second language example sentence notes note comment tags gender category country capital
  pinyin romaji kanji reading pronunciation number
  Wort Wörter Begriff Übersetzung Bedeutung Frage Antwort Vorderseite Rückseite Vokabel Vokabeln
  Spalte Beispiel mot mots terme traduction réponse recto verso exemple
  palabra término definición traducción significado pregunta respuesta ejemplo
  parola termine definizione traduzione domanda risposta palavra tradução pergunta resposta
  woord vertaling vraag antwoord słowo słówko tłumaczenie слово перевод вопрос ответ
  単語 意味 单词 词语 意思 翻译 단어 뜻`);
/* eslint-enable player/no-bare-words */

export function namesRowNumbers(cell: string): boolean {
  return cell === '№' || numberWords.has(plainWords(cell));
}

/** The language that a column's heading names, as "German", "German word" or "DE" do. */
export function languageOfHeading(cell: string): string | undefined {
  const code = languageTags.find((tag) => tag === cell.toLowerCase());
  const words = plainWords(cell.replace(/\([^()]*\)/, '')).split(' ');
  const rest = words.filter((word) => !columnWords.has(word)).join(' ');
  return code ?? languageCalled(cell) ?? languageCalled(rest);
}

function namesColumn(cell: string): boolean {
  const words = plainWords(cell.replace(/ [AB]$|\([^()]*\)/, '')).split(' ');
  return words.every((word) => columnWords.has(word));
}

/** Whether its cells name languages or columns. With three or more, two such names are enough. */
export function looksLikeHeader(row: Row): boolean {
  const cells = filledCells(row);
  // "es" and "it" are words too, so a code in small letters counts only beside English's.
  const isWord = (cell: string): boolean => /^[a-z]{2}$/.test(cell) && !cells.includes('en');
  const languages = cells.map((cell) => (isWord(cell) ? undefined : languageOfHeading(cell)));
  // "Deutsch" and "German" are a word and its translation.
  const isTranslation =
    cells.length === 2 &&
    languages[0] !== undefined &&
    cells[0] !== cells[1] &&
    cells.every((cell) => languageCalled(cell) === languages[0]);
  const named = cells.filter((cell, index) => languages[index] ?? namesColumn(cell));
  const isNumbered = cells.length > 1 && namesRowNumbers(cells[0]);
  return !isTranslation && named.length + Number(isNumbered) >= Math.min(2, cells.length);
}
