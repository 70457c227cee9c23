import { dragon } from '../../games/dragon/game.ts';
import { mount } from '../kit/mount.tsx';
import { openTable } from '../shelf/opening.ts';
import { aboutDuel } from './modes.ts';
import { DuelPage } from './page.tsx';
import './page.css';
import './scene.css';
import './poses.css';
import './acts.css';

void openTable(dragon, { about: aboutDuel }).then((table) => mount(<DuelPage table={table} />));
