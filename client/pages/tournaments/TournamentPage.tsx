export default function TournamentPage() {
  return null;
}
