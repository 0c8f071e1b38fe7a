export { readSprites, type Sprite } from './sprites/read-sprites';
