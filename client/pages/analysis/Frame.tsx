import type { ComponentChildren } from 'preact';

interface FrameProps {
  readonly class?: string;
  readonly ply?: number;
  readonly title: string;
  /** Beside the title, where a game has a player's bar. */
  readonly buttons: ComponentChildren;
  readonly board: ComponentChildren;
  readonly panels?: ComponentChildren;
  /** The column beside the board. */
  readonly children: ComponentChildren;
}

/** The table's layout without players, for the analysis board and the editor. */
export function Frame({ class: kind = '', ply, title, buttons, board, panels, children }: FrameProps) {
  return (
    <div class={`table analysis ${kind}`} data-ply={ply}>
      <div class="table-field">
        <div class="analysis-bar">
          <h1>{title}</h1>
          {buttons}
        </div>
        <div class="table-board">{board}</div>
      </div>
      <div class="table-side">{children}</div>
      {panels && <div class="table-around">{panels}</div>}
    </div>
  );
}
