import { page, type Route } from '../platform/router.js';
import { ROOM_PATH } from '../platform/urls.js';

/** On a first visit, which has no page yet, the socket opens while the table's files arrive. */
async function loadRoom() {
  const room = import('../pages/room/RoomPage.js');
  const connecting = !page.peek() && import('../session/connection.js').then(({ connectAhead }) => connectAhead());
  return (await Promise.all([room, connecting]))[0];
}

/** A page is a module whose default export is its component. The server lists the same paths in `PAGE_PATHS`. */
export const routes: readonly Route[] = [
  { path: /^\/$/, load: () => import('../pages/home/HomePage.js') },
  { path: ROOM_PATH, load: loadRoom },
  { path: /^\/learn$/, load: () => import('../pages/learn/LearnPage.js') },
  { path: /^\/puzzles(?:\/([^/]+))?$/, load: () => import('../pages/puzzles/PuzzlesPage.js') },
  { path: /^\/rules$/, load: () => import('../pages/rules/RulesPage.js') },
  { path: /^\/me$/, load: () => import('../pages/me/MePage.js') },
  { path: /^\/p\/([^/]+)$/, load: () => import('../pages/profile/ProfilePage.js') },
  { path: /^\/leaders$/, load: () => import('../pages/leaders/LeadersPage.js') },
  { path: /^\/about$/, load: () => import('../pages/about/AboutPage.js') },
  { path: /^\/host$/, load: () => import('../pages/host/HostPage.js') },
  { path: /^\/review$/, load: () => import('../pages/review/ReviewPage.js') },
  { path: /^\/(?:analysis|import)$/, load: () => import('../pages/analysis/AnalysisPage.js') },
  { path: /^\/local$/, load: () => import('../pages/local/LocalPage.js') },
  { path: /^\/practice$/, load: () => import('../pages/practice/PracticePage.js') },
  { path: /^\/wooden$/, load: () => import('../pages/wooden/WoodenPage.js') },
  { path: /^\/tournaments$/, load: () => import('../pages/tournaments/TournamentsPage.js') },
  { path: /^\/join$/, load: () => import('../pages/tournaments/JoinPage.js') },
  { path: /^\/t\/([^/]+)$/, load: () => import('../pages/tournaments/TournamentPage.js') },
  { path: /^\/t\/([^/]+)\/wall$/, load: () => import('../pages/tournaments/WallPage.js') },
];
