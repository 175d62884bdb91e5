// A whole deploy in a process of its own, as builds need, with the surroundings it is given.
import { deployShop } from '../../../tools/deploy/deploy';

await deployShop(...(JSON.parse(process.argv[2]!) as Parameters<typeof deployShop>));
process.exit();
