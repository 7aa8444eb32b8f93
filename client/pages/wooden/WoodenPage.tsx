export default function WoodenPage() {
  return null;
}
