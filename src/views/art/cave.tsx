import type { VNode } from 'preact';
import { Beads, Cloud, Fir, PAINT, Scaled, Town } from './shapes.tsx';

function Outdoors(): VNode {
  return (
    <g>
      <path d="M0 0h420v400H0z" fill="#f0a865" stroke="none" />
      <path d="M0 130q110-24 210-4t210-8v282H0z" fill="#f5c47e" stroke="none" />
      <path d="M0 196q110-20 210-2t210-6v212H0z" fill={PAINT.dawn} stroke="none" />
      <Cloud at="translate(270 150) scale(.6)" />
      <path d="M0 290q70-44 150-20t270-14v144H0z" fill="#9bb36a" stroke-width="1.5" />
      <g transform="translate(300 280) scale(.46)">
        <Town />
      </g>
      <path d="M0 316q120-26 220 0t200-6v90H0z" fill="#62904f" stroke-width="1.5" />
      <Fir at="translate(52 330) scale(1.3)" />
      <Fir at="translate(88 334) scale(.8)" fill={PAINT.wave} />
    </g>
  );
}

function Hoard(): VNode {
  return (
    <g stroke-width="1.6">
      <Scaled d="M440 376q30-34 80-38 60-34 140-22 70-46 140-36v96z" fill={PAINT.gold} size={10} />
      <g fill={PAINT.straw}>
        <ellipse cx="420" cy="380" rx="8" ry="4" />
        <ellipse cx="452" cy="388" rx="8" ry="4" />
        <ellipse cx="560" cy="386" rx="8" ry="4" />
        <ellipse cx="398" cy="372" rx="6" ry="3" />
      </g>
    </g>
  );
}

function Crystals({ at }: { at: string }): VNode {
  return (
    <g transform={at} stroke-width="1.5">
      <path d="m-6 0-16-20 1-12 11 5L2 0zM6 0l10-24 11-4-1 12L14 0z" fill={PAINT.wave} />
      <path d="m-6 0-2-32 9-12 9 12L8 0z" fill="#7fc7b2" />
    </g>
  );
}

/** The dragon's cave at dawn, seen from inside. Its floor is at y = 366. */
export function Cave(): VNode {
  return (
    <g>
      <Outdoors />
      <path
        d="M-5-5h810v410H-5V340l26-10-6-70 16-50-4-52 34-46 14-30 48-14 10 26 12-34 62-6 10 34 14-30 52 22 26 50 30 32 6 64 20 50 4 70H-5z"
        fill="#3b5560"
        fill-rule="evenodd"
      />
      <path d="M330-5h475v410H420l-8-130-22-60-4-72-36-44-26-50z" fill="#27404f" stroke-width="1.5" />
      <path d="M440-5h365v410H500l-20-150 6-90-36-70z" fill="#1b2c3f" stroke-width="1.5" />
      <path
        d="M-5-5h810v44l-22 52-16-58-26 6-14 34-16-42-50-6-14 30-14-32-62 2-16 50-18-52-44 4-12 28-14-30-30 2-16 68-20-72-56-4-12 24-14-26-90 4-70-6-12 26-14-24-70 10-16 48-18-40-34 10z"
        fill="#54707a"
      />
      <path
        d="m421 40-4 26M559 34l-2 20M782 44v20M46 44l1 16M362 190l10 26-4 24M20 130l16-22"
        fill="none"
        stroke-width="1.2"
      />
      <path d="M-5 346q110-14 230-4t250-4 330 0v67H-5z" fill="#8a6844" />
      <path d="M-5 384q140-10 280 0t260 2 270-4v23H-5z" fill="#6a4c33" stroke-width="1.5" />
      <Beads d="M270 358h40M60 366h26M330 372h22" fill="#6a4c33" size={5} />
      <Hoard />
      <Crystals at="translate(392 346) scale(.8)" />
      <Crystals at="translate(30 396)" />
    </g>
  );
}
