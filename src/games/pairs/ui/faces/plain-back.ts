/** The emblem on the back of a set that has none of its own, in a square of this side about 0, 0. */
export const emblem = {
  side: 86,
  radius: 25,
  star: 'm0-14 4.2 9.2 10.1 1.2-7.5 6.8 2 9.9-8.8-4.9-8.8 4.9 2-9.9-7.5-6.8 10.1-1.2z',
  /** In place of the star, for the second side of each pair. */
  moon: 'M-2-13.5A13.5 13.5 0 1 0 13 4 12 12 0 0 1-2-13.5z',
  starEdge: 3,
};
