export { readSprites, type Sprite } from './sprites/read-sprites';
export { cleanPicture } from './pictures/clean-picture';
