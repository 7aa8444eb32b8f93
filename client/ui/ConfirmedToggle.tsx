interface Props {
  readonly label: string;
  readonly hint?: string | false | undefined;
  readonly checked: boolean;
  readonly onToggle: () => void;
}

/** A checkbox that shows what the server has stored, so a press changes it only once the server has agreed. */
export function ConfirmedToggle({ label, hint, checked, onToggle }: Props) {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={checked}
        onClick={(event) => {
          event.preventDefault();
          onToggle();
        }}
      />
      <span>{label}</span>
      {hint && <span class="hint">{hint}</span>}
    </label>
  );
}
