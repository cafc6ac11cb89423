export { guessCategory } from '../../../../../common/asset-category';
