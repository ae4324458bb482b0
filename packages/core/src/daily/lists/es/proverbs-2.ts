// Weeks 16 to 29, each from Monday to Sunday: proverb | meaning.
export const PROVERBS: string = `
Todos los caminos llevan a Roma. | Hay muchas formas de alcanzar un mismo fin.
Cuando el río suena, agua lleva. | Los rumores suelen tener algún fundamento.
Más vale maña que fuerza. | Con habilidad se logra más que con músculo.
La cabra siempre tira al monte. | Cada uno acaba siguiendo su naturaleza.
El que no llora no mama. | Para conseguir algo hay que pedirlo.
Tanto va el cántaro a la fuente que al final se rompe. | Quien se expone a menudo acaba pagándolo.
El que tiene padrino se bautiza. | Con influencias todo se consigue.

A caballo regalado no le mires el diente. | A un obsequio no se le buscan defectos.
Quien se fue a Sevilla perdió su silla. | El que se ausenta puede quedarse sin su puesto.
Cada oveja con su pareja. | Uno se entiende mejor con sus semejantes.
Quien tiene boca se equivoca. | Cualquiera puede cometer un error.
En la variedad está el gusto. | Cambiar evita el aburrimiento.
Unos tienen la fama y otros cardan la lana. | El mérito no siempre va a quien trabaja.
No se puede repicar y andar en la procesión. | Es imposible atender dos tareas a la vez.

En boca cerrada no entran moscas. | Callar a tiempo evita problemas.
Hoy por ti, mañana por mí. | Los favores se devuelven.
Agua pasada no mueve molino. | De nada sirve volver sobre lo que ya ocurrió.
A río revuelto, ganancia de pescadores. | Siempre hay quien saca provecho del desorden.
Quien roba a un ladrón tiene cien años de perdón. | Se disculpa a quien engaña a un tramposo.
Del árbol caído todos hacen leña. | Es fácil aprovecharse de quien está en desgracia.
A la vejez, viruelas. | Se dice de lo que llega a una edad impropia.

No hay mal que por bien no venga. | De una desgracia puede salir algo bueno.
No hay dos sin tres. | Lo que ya se ha repetido volverá a ocurrir.
Después de la tormenta viene la calma. | Tras los malos momentos llegan otros tranquilos.
Las palabras se las lleva el viento. | Lo que no queda por escrito se olvida.
Agua que no has de beber, déjala correr. | No te metas en lo que no te incumbe.
No se hizo la miel para la boca del asno. | No todos saben apreciar lo exquisito.
No hay atajo sin trabajo. | Abreviar también cuesta esfuerzo.

Más vale solo que mal acompañado. | Es mejor no tener a nadie que rodearse de gente dañina.
El que busca encuentra. | Quien pone empeño da con lo que desea.
A Dios rogando y con el mazo dando. | No basta con pedir: también hay que esforzarse.
Una golondrina no hace verano. | Un solo caso no basta para sacar una regla.
Dios aprieta, pero no ahoga. | Hasta el peor apuro tiene salida.
Segundas partes nunca fueron buenas. | La continuación rara vez iguala al original.
Quien tuvo, retuvo. | Siempre queda algo de lo que uno fue.

Las apariencias engañan. | Las cosas no siempre son lo que parecen.
El que la sigue la consigue. | La constancia acaba dando fruto.
Nadie es profeta en su tierra. | El mérito se reconoce antes fuera que en casa.
El que avisa no es traidor. | Quien advierte de antemano obra con lealtad.
Donde las dan, las toman. | Quien hace daño suele recibirlo.
Cuando las barbas de tu vecino veas pelar, pon las tuyas a remojar. | Aprende de lo que les ocurre a otros.
Mañanita de niebla, tarde de paseo. | Un amanecer brumoso suele dar paso al sol.

Perro ladrador, poco mordedor. | Quien mucho amenaza no suele hacer daño.
Cría cuervos y te sacarán los ojos. | Hay quien paga los cuidados con ingratitud.
A grandes males, grandes remedios. | Los problemas graves piden soluciones enérgicas.
Quien parte y reparte se lleva la mejor parte. | El encargado de distribuir suele salir ganando.
A rey muerto, rey puesto. | Toda vacante se cubre enseguida.
En el país de los ciegos, el tuerto es el rey. | Entre quienes saben poco destaca cualquiera.
Al mejor cazador se le va la liebre. | Hasta el más experto falla.

Querer es poder. | Con voluntad se consigue casi todo.
Lo prometido es deuda. | Hay que cumplir la palabra dada.
De noche todos los gatos son pardos. | A oscuras no se notan los defectos.
A perro flaco, todo son pulgas. | Al más débil le caen todas las desgracias.
El tiempo todo lo cura. | Las penas se alivian con los años.
Quien a hierro mata, a hierro muere. | La violencia se vuelve contra quien la usa.
Quien da primero da dos veces. | Adelantarse multiplica el efecto.

Más vale pájaro en mano que ciento volando. | Lo poco y seguro es mejor que lo mucho e incierto.
El hábito no hace al monje. | No se debe juzgar a nadie por su aspecto.
Del dicho al hecho hay mucho trecho. | Prometer es más fácil que cumplir.
El pez grande se come al chico. | Los poderosos se imponen a los débiles.
Quien canta, su mal espanta. | La música alivia las penas.
Dios da pan a quien no tiene dientes. | La suerte cae en quien no puede aprovecharla.
Muerto el burro, la cebada al rabo. | De nada sirve el remedio que llega tarde.

El dinero no da la felicidad. | Ser rico no basta para estar contento.
Quien siembra vientos recoge tempestades. | Las malas acciones traen peores consecuencias.
Hablando se entiende la gente. | El diálogo resuelve los conflictos.
Vísteme despacio, que tengo prisa. | Cuando algo urge, conviene hacerlo con calma.
Hecha la ley, hecha la trampa. | Para cada norma se inventa un modo de burlarla.
Árbol que nace torcido, jamás su tronco endereza. | Los vicios tempranos son difíciles de corregir.
Al que no quiere caldo, dos tazas. | A veces toca doble ración de lo que se rechaza.

La práctica hace al maestro. | Repitiendo mucho una tarea se llega a dominarla.
Zapatero, a tus zapatos. | Cada cual debe ocuparse de lo que entiende.
Amor con amor se paga. | El cariño merece ser correspondido.
Camarón que se duerme se lo lleva la corriente. | Quien se descuida pierde su oportunidad.
Un clavo saca otro clavo. | Una pena o un amor nuevos hacen olvidar los anteriores.
El hambre agudiza el ingenio. | La necesidad enseña a buscar soluciones.
Por el hilo se saca el ovillo. | Un indicio lleva a descubrir todo lo demás.

La unión hace la fuerza. | Juntos se consigue más que por separado.
La avaricia rompe el saco. | Por quererlo todo se pierde lo que se tiene.
Nunca llueve a gusto de todos. | Lo que agrada a unos molesta a otros.
Dime de qué presumes y te diré de qué careces. | Uno suele alardear justo de lo que le falta.
Piensa el ladrón que todos son de su condición. | Atribuimos a los demás nuestros defectos.
El ojo del amo engorda el caballo. | Un negocio prospera si su dueño lo vigila.
Cada uno habla de la feria según le va en ella. | Juzgamos las cosas por nuestra experiencia.

Al mal tiempo, buena cara. | Hay que afrontar las dificultades con ánimo.
Por la boca muere el pez. | Hablar de más trae disgustos.
Nunca es tarde si la dicha es buena. | Una alegría se agradece aunque llegue con retraso.
No vendas la piel del oso antes de cazarlo. | No cuentes con lo que aún no has conseguido.
La cara es el espejo del alma. | El semblante revela lo que se siente.
Cada uno en su casa y Dios en la de todos. | Se convive mejor respetando la independencia ajena.
Arrieros somos y en el camino nos encontraremos. | Quien hoy niega un favor puede necesitarlo mañana.

No dejes para mañana lo que puedas hacer hoy. | Conviene no aplazar las tareas.
Más sabe el diablo por viejo que por diablo. | Los años enseñan más que la astucia.
A falta de pan, buenas son tortas. | Si no hay lo mejor, toca conformarse con otra cosa.
Lo bueno, si breve, dos veces bueno. | Las cosas gustan más cuando no se alargan.
Cada loco con su tema. | Todos tenemos nuestras manías.
A enemigo que huye, puente de plata. | Conviene facilitar la retirada al adversario.
La ocasión la pintan calva. | Las oportunidades hay que agarrarlas al vuelo.
`;
