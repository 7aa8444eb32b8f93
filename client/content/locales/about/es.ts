import type { Translation } from '../../../platform/translation.js';
import type en from './en.js';

export default {
  who: 'Quién lo gestiona',
  'who.unknown': 'El anfitrión de este servidor no ha indicado su nombre.',
  'who.contact': 'Contacto:',
  'who.game':
    'El rey oculto es un juego de Modest Solans. Este sitio no tiene registro, publicidad ni rastreo de terceros.',
  stored: 'Qué guarda',
  'stored.games':
    'Las partidas y los torneos de este servidor, con sus jugadas, cartas y horas, y los nombres usados en ellos.',
  'stored.player':
    'Cuando creas una partida o te unes a una: un identificador al azar, tu nombre, resultados, puntuación, progreso y bloqueos, y los días en que jugaste y el de tu última visita.',
  'stored.chat':
    'Los últimos 200 mensajes de los chats de cada partida. Los moderadores solo leen el de los jugadores si se denuncia.',
  'stored.push':
    'Si activas los avisos: tu idioma y la dirección en la que los recibe el servicio de avisos de tu navegador. Pasan cifrados por ese servicio.',
  'stored.reports': 'Las denuncias sobre jugadores y un registro de lo que hacen los moderadores.',
  'stored.counts': 'Cuántos jugadores, partidas y problemas hubo cada día, solo como cifras.',
  addresses: 'Este programa no guarda tu dirección de red. Otros sistemas del anfitrión pueden registrarla.',
  'addresses.counted':
    'Este programa solo usa tu dirección de red para frenar avalanchas de peticiones, y no la guarda. Otros sistemas del anfitrión pueden registrarla.',
  'seen.lobby':
    'Cualquiera puede ver una partida de la sala pública. El perfil de un jugador muestra su nombre, su puntuación, sus partidas de la sala pública y, salvo que lo oculte, si está en línea. Las demás partidas las ve quien tenga su enlace.',
  'seen.links': 'Este servidor no tiene sala pública. Una partida solo la ve quien tenga su enlace.',
  time: 'Durante cuánto tiempo',
  'time.text':
    'Hasta que pidas que te olviden o el anfitrión lo borre. Nada caduca por sí solo. Las copias de seguridad del anfitrión conservan lo que había cuando se hicieron.',
  'time.reports':
    'Una denuncia abierta conserva el nombre y el chat denunciados, incluso tras «Olvidarme», hasta que un moderador la cierra.',
  cookie: 'La cookie',
  'cookie.text':
    'Una cookie guarda la llave de tus partidas, para que no necesites contraseña. Se crea la primera vez que juegas, entras en un torneo, pides un código, bloqueas o denuncias. Dura 400 días desde tu última visita y no sirve para nada más.',
  'cookie.device': 'Tu navegador guarda además tus ajustes, tu progreso y las partidas que juegas en este dispositivo.',
  yours: 'Obtener o borrar tus datos',
  'yours.text':
    'Tu página muestra lo que se guarda de ti y permite descargar todas tus partidas. Allí, «Olvidarme» borra tu nombre, chat, puntuación y progreso. Tus rivales conservan sus partidas, sin tu nombre.',
} satisfies Translation<typeof en>;
