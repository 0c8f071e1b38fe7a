export { readSprites, type Sprite } from '../../../lib/sprites/read-sprites';
export { readWordList, type ListChoices } from './word-lists/read-word-list';
