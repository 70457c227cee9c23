import { mount } from '../kit/mount.tsx';
import { DuelPage } from './page.tsx';
import './page.css';
import './scene.css';
import './poses.css';
import './acts.css';

mount(<DuelPage />);
