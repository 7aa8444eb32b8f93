import type { SiteInfo } from '../../shared/protocol/index.js';
import { request } from './http.js';
import type { Answer } from './session.js';

export const readSite = (): Promise<Answer<SiteInfo>> => request('/api/site');
