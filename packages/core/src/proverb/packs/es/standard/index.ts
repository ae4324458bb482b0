import { pack } from '../../pack.ts';
import type { ProverbPack } from '../../types.ts';

/** Twenty of the best-known Spanish proverbs, without the other packs. */
export const standardPack: ProverbPack = pack(
  'standard',
  'Los de siempre',
  `Más vale tarde que nunca. | Es mejor hacer algo con retraso que dejarlo sin hacer.
    A quien madruga, Dios le ayuda. | El que empieza pronto y se esfuerza tiene ventaja.
    Más vale pájaro en mano que ciento volando. | Lo poco y seguro es mejor que lo mucho e incierto.
    No hay mal que por bien no venga. | De una desgracia puede salir algo bueno.
    En boca cerrada no entran moscas. | Callar a tiempo evita problemas.
    A caballo regalado no le mires el diente. | A un obsequio no se le buscan defectos.
    Perro ladrador, poco mordedor. | Quien mucho amenaza no suele hacer daño.
    Dime con quién andas y te diré quién eres. | Las compañías revelan cómo es una persona.
    Ojos que no ven, corazón que no siente. | No se sufre por lo que se ignora.
    Al mal tiempo, buena cara. | Hay que afrontar las dificultades con ánimo.
    De tal palo, tal astilla. | Los hijos suelen parecerse a sus padres.
    No es oro todo lo que reluce. | Lo que parece valioso puede no serlo.
    Más vale prevenir que curar. | Es mejor evitar un daño que tener que remediarlo.
    En casa del herrero, cuchillo de palo. | A veces falta algo justo donde debería sobrar.
    Quien mucho abarca, poco aprieta. | Si emprendes demasiadas cosas, ninguna sale bien.
    A buen entendedor, pocas palabras bastan. | La persona lista no necesita largas explicaciones.
    Cuando el río suena, agua lleva. | Los rumores suelen tener algún fundamento.
    No dejes para mañana lo que puedas hacer hoy. | Conviene no aplazar las tareas.
    El que ríe último ríe mejor. | No hay que cantar victoria antes del final.
    Aunque la mona se vista de seda, mona se queda. | Los adornos no cambian lo que uno es.`,
);
