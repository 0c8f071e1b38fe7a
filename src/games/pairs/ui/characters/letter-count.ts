/** A long name is shown smaller, by this count. An accent takes no room of its own. */
export const letterCount = (name: string): number => name.replace(/\p{M}/gu, '').length;
