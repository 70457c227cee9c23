import type { ComponentChildren, VNode } from 'preact';

/** A page's heading between two flourishes, and an optional line under it. */
export function PageTitle({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  return (
    <div class="page-title">
      <h1>
        <span>{title}</span>
      </h1>
      {children && <p>{children}</p>}
    </div>
  );
}
