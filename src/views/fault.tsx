import type { VNode } from 'preact';
import type { Localized } from '../engine/language.ts';
import { useLanguage } from './language.ts';

export function Fault({ text }: { text: Localized | undefined }): VNode | null {
  const { say } = useLanguage();
  if (!text) return null;
  return (
    <p class="notice error" role="alert">
      {say(text)}
    </p>
  );
}
