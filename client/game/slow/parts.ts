import './slow.css';

export { paceName } from '../../content/slow-words.js';
export { ChallengeSent, DeclineButton, Hurried, NotForYou, TermsLine } from '../seek/Challenge.js';
export { NoShow, Seeking, SeekPrompt } from '../seek/Seeking.js';
export { Meanwhile } from './Meanwhile.js';
export { NotifyOffer } from './NotifyOffer.js';
export { SeatRating } from './SeatRating.js';
export { GuestTerms, invitationText, LeaveNote } from './Terms.js';
export { TurnTime } from './TurnTime.js';
