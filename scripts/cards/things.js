// Things to count, each within 10 units of the origin, and plain enough to be seen twelve to a card.
export const things = [
  [
    'sun',
    '<path d="M0-10l2.3 3.4 3.6-1.5.3 4 3.8 1-2.2 3.1L10 3.1l-3.8 1-.3 4-3.6-1.5L0 10l-2.3-3.4-3.6 1.5-.3-4-3.8-1L-7.8 0-10-3.1l3.8-1 .3-4 3.6 1.5z" fill="#ff9020"/><circle r="5.2" fill="#ffd820"/>',
  ],
  [
    'fish',
    '<path d="M4 0l5.5-5v10z" fill="#ffd820"/><path d="M-10 0C-6-9 3-8 6 0 3 8-6 9-10 0z" fill="#ff9020"/><circle cx="-5" cy="-1" r=".7" fill="#222"/>',
  ],
  [
    'apples',
    '<path d="M0-5q0-5 6-4.5Q5-5 0-5z" fill="#40b840"/><path d="M0-4C-11-10-11 11-2 9h4C11 11 11-10 0-4z" fill="#e83030"/>',
  ],
  [
    'boats',
    '<path d="M-1-9.5 8 2h-9zM-1-6v8h-6z" fill="#ffd820"/><path d="M-9.5 2h19L6 8.5H-6z" fill="#3890f0"/>',
  ],
  [
    'stars',
    '<path d="M0-9l2.9 5.9 6.6 1-4.8 4.6 1.2 6.5L0 5.9-5.9 9l1.2-6.5-4.8-4.6 6.6-1z" fill="#ffd820"/>',
  ],
  [
    'trees',
    '<path d="M-2 4h4v5.5h-4z" fill="#a06030"/><path d="M0-9.5 6-2H3.5L8.5 5h-17l5-7H-6z" fill="#40b840"/>',
  ],
  [
    'balloons',
    '<path d="M0 6l2 3.5h-4zM0 6.5C-11 2-8-9.5 0-9.5S11 2 0 6.5z" fill="#a860e8"/><path d="M-4-3q0-3 2.5-3.5" fill="none" stroke="#fff"/>',
  ],
  ['hearts', '<path d="M0 8.5C-17-3-5-13.5 0-4.5 5-13.5 17-3 0 8.5z" fill="#f868a8"/>'],
  [
    'flowers',
    '<path d="M-3-4a3.9 3.9 0 1 1 6 0 3.9 3.9 0 1 1 2 5.7A3.9 3.9 0 1 1 0 5.3a3.9 3.9 0 1 1-5-3.6A3.9 3.9 0 1 1-3-4z" fill="#58a8f8"/><circle r="2.8" fill="#ffd820"/>',
  ],
  [
    'oranges',
    '<circle cy="1" r="8.3" fill="#ff9020"/><path d="M0-5q0-5 6.5-4.5Q5-4 0-5z" fill="#40b840"/>',
  ],
  [
    'pears',
    '<path d="M0-7.5q0-2 2-2.5" fill="none"/><path d="M0-7.5c5 0 2.5 5 5.5 8C9 5 6 9.5 0 9.5S-9 5-5.5.5c3-3 .5-8 5.5-8z" fill="#90d040"/>',
  ],
  [
    'toadstools',
    '<path d="M-3 1h6l1 8h-8z" fill="#fff0d0"/><path d="M-9 2c0-14.5 18-14.5 18 0z" fill="#e83030"/><path d="M-4-2h0M1-5h0M4.5-1.5h0" stroke="#fff" stroke-width="2.8"/>',
  ],
];
