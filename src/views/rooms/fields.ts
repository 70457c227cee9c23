// The numbers that a host sets, apart from the schemas, which a page must not load.
import { type Field, wholeField } from '../../engine/fields.ts';
import { PLAYERS } from '../../games/tournament/defaults.ts';

export const SECONDS_FIELD: Field = wholeField({ ru: 'секунд на выбор', en: 'seconds for a pick' }, 0, 600);
export const COMPUTERS_FIELD: Field = wholeField({ ru: 'число компьютеров', en: 'computer players' }, 0, PLAYERS.most);
