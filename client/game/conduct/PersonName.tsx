import { hasLobby } from '../../platform/lobby-setting.js';
import { profilePath } from '../../session/people.js';
import { Link } from '../../ui/navigation.js';
import { PlayerMenu, Tag } from './PlayerMenu.js';
import { tagAmong, type Bearer } from './tags.js';

interface PersonNameProps {
  readonly person: Bearer;
  /** The rest of the list, from whom they are to be told apart. */
  readonly among: readonly Bearer[];
  readonly unnamed: string;
}

/** A name in a list. It leads to the player's profile, and has their menu. */
export function PersonName({ person, among, unnamed }: PersonNameProps) {
  const name = person.name ?? unnamed;
  return (
    <>
      <bdi>{person.id && hasLobby ? <Link to={profilePath(person.id)}>{name}</Link> : name}</bdi>
      <Tag tag={tagAmong(among, person)} />
      <PlayerMenu id={person.id} name={name} />
    </>
  );
}
