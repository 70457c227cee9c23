import { draft } from '../../games/draft/game.ts';
import { aboutCast } from '../arena/last-cast.ts';
import { mount } from '../kit/mount.tsx';
import { openTable } from '../shelf/opening.ts';
import { DraftPage } from './page.tsx';

void openTable(draft, { settle: () => [], about: aboutCast }).then((table) => mount(<DraftPage table={table} />));
