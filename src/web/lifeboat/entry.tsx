import { mount } from '../kit/mount.tsx';
import { LifeboatPage } from './page.tsx';
import './page.css';
import './scene.css';

mount(<LifeboatPage />);
