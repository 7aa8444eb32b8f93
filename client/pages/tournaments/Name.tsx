/** A player's name in a table. On the wall a long one shrinks to fit. */
export const Name = ({ text }: { text: string }) => (
  <span class="fitted-name" style={{ '--letters': text.length }}>
    <bdi>{text}</bdi>
  </span>
);
