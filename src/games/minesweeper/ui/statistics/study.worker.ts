import { expose } from 'comlink';
import { studyGame } from '../../solver/study';

const student = { studyGame };

export type Student = typeof student;
expose(student);
