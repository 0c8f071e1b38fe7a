export type Script = 'superscript' | 'subscript';

const plain = {
  superscript: '0123456789+-−=()abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUVW ',
  subscript: '0123456789+-−=()aehijklmnoprstuvx ',
};
const shifted = {
  superscript: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂ ',
  subscript: '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ ',
};

/** Raised or lowered text in Unicode's own letters. Where it has none, it is written as x^(π). */
export function inScript(text: string, script: Script): { text: string; isExact: boolean } {
  const places = [...text.replace(/\s/g, ' ')].map((letter) => plain[script].indexOf(letter));
  return places.includes(-1)
    ? { text: `${script === 'superscript' ? '^' : '_'}(${text})`, isExact: false }
    : { text: places.map((place) => shifted[script][place]).join(''), isExact: true };
}
