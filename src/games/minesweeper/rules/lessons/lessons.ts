import { task, type Task } from './task';

export const lessonIds = [
  'numbers',
  'flags',
  'chords',
  'board',
  '1-1',
  '1-2',
  '1-2-1',
  '1-2-2-1',
  'reducing',
  'counting',
  'fifty-fifty',
  'guessing',
] as const;
export type LessonId = (typeof lessonIds)[number];

/** Each lesson's boards, in order. `task` says what the letters mean. */
export const lessons: Record<LessonId, readonly Task[]> = {
  numbers: [task('SSF S1S SSS', { lit: [4] }), task('001S 012F 01FS 01S*')],
  flags: [task('000 011 01M', { lit: [4] }), task('00000 12210 SMM10 *-S10')],
  chords: [
    task('-*--- -SSS* *S1S- -SSF- --*--', { goal: 'chord', lit: [12] }),
    task('00000 11100 S*100 S1111 SSSS*', { goal: 'chord' }),
  ],
  board: [task('0001*- 0012-- 001*-- 112--- -*---* ---*--', { goal: 'clear', counts: true })],
  '1-1': [task('-*--* *-S*- 11111 00000', { lit: [10, 11] }), task('1*-- 1-*- SS-* -*--')],
  '1-2': [
    task('-*--* *-M*- 12221 00000', { lit: [10, 11] }),
    task('00000000 11112221 *-S*-M*- -*--*--*'),
  ],
  '1-2-1': [
    task('*--*- SMSMS 11211 00000', { lit: [11, 12, 13] }),
    task('01M- 02S* 01M- 02S- 01M* 01S-'),
  ],
  '1-2-2-1': [
    task('*--* SMMS 1221 0000', { lit: [8, 9, 10, 11] }),
    task('00000000 11122111 MSSMMSSM -*----*-'),
  ],
  reducing: [
    task('-*--* SMSMS 12321 01F10', { lit: [11, 12, 13] }),
    task('F2*- 12-* 01S- 01*- 01--'),
  ],
  counting: [
    task('02FS 02FF 0122 0000', { counts: true }),
    task('01SS 12*S 1F21 1110', { counts: true }),
  ],
  'fifty-fifty': [task('*-F2 13F2 0111', { goal: 'guess', counts: true })],
  guessing: [
    task('*--*- ---*- *-1-* ----- -*--*', { goal: 'guess', counts: true }),
    task('1---- *---- --*-- ---*-', { goal: 'guess', counts: true }),
  ],
};
