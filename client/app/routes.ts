import type { Route } from '../platform/router.js';
import { ROOM_PATH } from '../platform/urls.js';

/** A page is a module whose default export is its component. The server lists the same paths in `PAGE_PATHS`. */
export const routes: readonly Route[] = [
  { path: /^\/$/, load: () => import('../pages/home/HomePage.js') },
  { path: ROOM_PATH, load: () => import('../pages/room/RoomPage.js') },
  { path: /^\/learn$/, load: () => import('../pages/learn/LearnPage.js') },
  { path: /^\/rules$/, load: () => import('../pages/rules/RulesPage.js') },
  { path: /^\/me$/, load: () => import('../pages/me/MePage.js') },
  { path: /^\/review$/, load: () => import('../pages/review/ReviewPage.js') },
  { path: /^\/(?:analysis|import)$/, load: () => import('../pages/analysis/AnalysisPage.js') },
  { path: /^\/local$/, load: () => import('../pages/local/LocalPage.js') },
  { path: /^\/practice$/, load: () => import('../pages/practice/PracticePage.js') },
  { path: /^\/wooden$/, load: () => import('../pages/wooden/WoodenPage.js') },
  { path: /^\/tournaments$/, load: () => import('../pages/tournaments/TournamentsPage.js') },
  { path: /^\/t\/([^/]+)$/, load: () => import('../pages/tournaments/TournamentPage.js') },
  { path: /^\/t\/([^/]+)\/wall$/, load: () => import('../pages/tournaments/WallPage.js') },
];
