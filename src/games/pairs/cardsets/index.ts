export { readSprites, type Sprite } from '../../../lib/sprites/read-sprites';
