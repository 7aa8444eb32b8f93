export default function TournamentsPage() {
  return null;
}
