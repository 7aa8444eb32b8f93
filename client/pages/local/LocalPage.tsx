export default function LocalPage() {
  return null;
}
