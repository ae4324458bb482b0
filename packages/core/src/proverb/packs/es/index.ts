import { pack } from '../pack.ts';
import type { ProverbPack } from '../types.ts';
import { standardPack } from './standard/index.ts';

/** Traditional Spanish proverbs. The first pack, `'standard'`, holds twenty of the best known. */
export const proverbPacks: readonly ProverbPack[] = [
  standardPack,
  pack(
    'wisdom',
    'Saber y experiencia',
    `El saber no ocupa lugar. | Aprender algo nuevo nunca sobra.
    Más sabe el diablo por viejo que por diablo. | Los años enseñan más que la astucia.
    La experiencia es la madre de la ciencia. | Se aprende sobre todo con la práctica.
    Las apariencias engañan. | Las cosas no siempre son lo que parecen.
    El hábito no hace al monje. | No se debe juzgar a nadie por su aspecto.
    Cada maestrillo tiene su librillo. | Todos tenemos nuestra manera de hacer las cosas.
    Más vale maña que fuerza. | Con habilidad se logra más que con músculo.
    Rectificar es de sabios. | Corregir los propios errores demuestra sensatez.
    Cuatro ojos ven más que dos. | Entre varios se juzga mejor un asunto.
    Hombre prevenido vale por dos. | Quien se prepara lleva mucha ventaja.
    No hay peor ciego que el que no quiere ver. | Es inútil convencer a quien niega lo evidente.
    Sobre gustos no hay nada escrito. | Cada cual tiene sus preferencias, y todas valen.
    Nadie es profeta en su tierra. | El mérito se reconoce antes fuera que en casa.
    Preguntando se llega a Roma. | Quien pide indicaciones alcanza cualquier meta.
    Nunca te acostarás sin saber una cosa más. | Todos los días se aprende algo.`,
  ),
  pack(
    'work',
    'Trabajo y esfuerzo',
    `Querer es poder. | Con voluntad se consigue casi todo.
    El que la sigue la consigue. | La constancia acaba dando fruto.
    A Dios rogando y con el mazo dando. | No basta con pedir: también hay que esforzarse.
    Zapatero, a tus zapatos. | Cada cual debe ocuparse de lo que entiende.
    El que algo quiere, algo le cuesta. | Nada se logra sin sacrificio.
    La práctica hace al maestro. | Repitiendo mucho una tarea se llega a dominarla.
    Quien siembra vientos recoge tempestades. | Las malas acciones traen peores consecuencias.
    El que busca encuentra. | Quien pone empeño da con lo que desea.
    La unión hace la fuerza. | Juntos se consigue más que por separado.
    A grandes males, grandes remedios. | Los problemas graves piden soluciones enérgicas.
    El que no arriesga no gana. | Para lograr algo hay que atreverse.
    A la tercera va la vencida. | Tras un par de fracasos suele llegar el éxito.
    Más vale paso que dure que trote que canse. | Un ritmo constante rinde mejor que las prisas.`,
  ),
  pack(
    'friends',
    'Amigos y familia',
    `Quien tiene un amigo tiene un tesoro. | Una buena amistad vale más que la riqueza.
    Hoy por ti, mañana por mí. | Los favores se devuelven.
    Haz bien y no mires a quién. | Hay que ayudar a todos sin distinción.
    Más vale solo que mal acompañado. | Es mejor no tener a nadie que rodearse de gente dañina.
    Dios los cría y ellos se juntan. | Las personas parecidas acaban reuniéndose.
    Cada oveja con su pareja. | Uno se entiende mejor con sus semejantes.
    Amor con amor se paga. | El cariño merece ser correspondido.
    Obras son amores, que no buenas razones. | El cariño se demuestra con hechos.
    Dos no discuten si uno no quiere. | Para una pelea hacen falta ambas partes.
    Lo cortés no quita lo valiente. | Se puede ser educado y firme a la vez.
    Los trapos sucios se lavan en casa. | Los problemas de familia se arreglan en privado.
    Donde caben dos, caben tres. | Siempre se puede hacer sitio a alguien más.
    Quien se fue a Sevilla perdió su silla. | El que se ausenta puede quedarse sin su puesto.
    Donde fueres, haz lo que vieres. | Conviene adaptarse a las costumbres de cada lugar.`,
  ),
  pack(
    'money',
    'Pan y dinero',
    `A falta de pan, buenas son tortas. | Si no hay lo mejor, toca conformarse con otra cosa.
    A buen hambre no hay pan duro. | Quien pasa necesidad no es exigente.
    Barriga llena, corazón contento. | Después de comer bien se está de buen humor.
    Al pan, pan, y al vino, vino. | Hay que llamar a las cosas por su nombre.
    Las penas con pan son menos. | Las desgracias se llevan mejor si no falta lo básico.
    Lo barato sale caro. | Ahorrar en calidad acaba costando más.
    La avaricia rompe el saco. | Por quererlo todo se pierde lo que se tiene.
    El dinero no da la felicidad. | Ser rico no basta para estar contento.
    Poderoso caballero es don Dinero. | La riqueza abre muchas puertas.
    Quien guarda, halla. | El que ahorra tiene cuando lo necesita.
    Lo prometido es deuda. | Hay que cumplir la palabra dada.
    Quien parte y reparte se lleva la mejor parte. | El encargado de distribuir suele salir ganando.
    En todas partes cuecen habas. | Los mismos problemas se dan en cualquier sitio.`,
  ),
  pack(
    'time',
    'El tiempo y la suerte',
    `El tiempo es oro. | Las horas son valiosas y no hay que malgastarlas.
    No por mucho madrugar amanece más temprano. | Las cosas no llegan antes por darse prisa.
    Vísteme despacio, que tengo prisa. | Cuando algo urge, conviene hacerlo con calma.
    En abril, aguas mil. | Al empezar la primavera suele llover mucho.
    Hasta el cuarenta de mayo no te quites el sayo. | El frío aún puede volver a primeros de junio.
    Año de nieves, año de bienes. | Un invierno blanco anuncia buenas cosechas.
    Después de la tormenta viene la calma. | Tras los malos momentos llegan otros tranquilos.
    Nunca llueve a gusto de todos. | Lo que agrada a unos molesta a otros.
    No hay mal que cien años dure. | Toda desgracia termina algún día.
    La esperanza es lo último que se pierde. | Siempre queda la ilusión de que algo mejore.
    Agua pasada no mueve molino. | De nada sirve volver sobre lo que ya ocurrió.
    Nunca es tarde si la dicha es buena. | Una alegría se agradece aunque llegue con retraso.
    Todos los caminos llevan a Roma. | Hay muchas formas de alcanzar un mismo fin.
    No hay dos sin tres. | Lo que ya se ha repetido volverá a ocurrir.
    No se ganó Zamora en una hora. | Las grandes empresas requieren paciencia.`,
  ),
  pack(
    'animals',
    'Animales',
    `Camarón que se duerme se lo lleva la corriente. | Quien se descuida pierde su oportunidad.
    Cría cuervos y te sacarán los ojos. | Hay quien paga los cuidados con ingratitud.
    De noche todos los gatos son pardos. | A oscuras no se notan los defectos.
    Una golondrina no hace verano. | Un solo caso no basta para sacar una regla.
    A río revuelto, ganancia de pescadores. | Siempre hay quien saca provecho del desorden.
    Por la boca muere el pez. | Hablar de más trae disgustos.
    A perro flaco, todo son pulgas. | Al más débil le caen todas las desgracias.
    El pez grande se come al chico. | Los poderosos se imponen a los débiles.
    Gato escaldado del agua fría huye. | Una mala experiencia vuelve a uno desconfiado.
    Más vale ser cabeza de ratón que cola de león. | Mejor mandar en lo pequeño que obedecer en lo grande.
    No vendas la piel del oso antes de cazarlo. | No cuentes con lo que aún no has conseguido.
    La cabra siempre tira al monte. | Cada uno acaba siguiendo su naturaleza.
    Cuando el gato no está, los ratones bailan. | Si falta quien vigila, los demás se aprovechan.`,
  ),
  pack(
    'words',
    'Hablar y callar',
    `Del dicho al hecho hay mucho trecho. | Prometer es más fácil que cumplir.
    Quien calla otorga. | No protestar equivale a estar de acuerdo.
    A palabras necias, oídos sordos. | No hay que hacer caso de las tonterías.
    Hablando se entiende la gente. | El diálogo resuelve los conflictos.
    Las palabras se las lleva el viento. | Lo que no queda por escrito se olvida.
    Las paredes oyen. | Cuidado con lo que dices: alguien puede escucharte.
    El que avisa no es traidor. | Quien advierte de antemano obra con lealtad.
    Quien tiene boca se equivoca. | Cualquiera puede cometer un error.
    Lo bueno, si breve, dos veces bueno. | Las cosas gustan más cuando no se alargan.
    Dime de qué presumes y te diré de qué careces. | Uno suele alardear justo de lo que le falta.
    Nunca digas de esta agua no beberé. | Nadie puede asegurar que jamás hará algo.
    Una imagen vale más que mil palabras. | Mostrar algo aclara mejor que explicarlo.
    Cría fama y échate a dormir. | Una reputación, una vez ganada, se mantiene sola.`,
  ),
];
