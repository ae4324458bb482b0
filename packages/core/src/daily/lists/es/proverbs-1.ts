// Weeks 1 to 15, each from Monday to Sunday: proverb | meaning.
export const PROVERBS: string = `
La esperanza es lo último que se pierde. | Siempre queda la ilusión de que algo mejore.
Rectificar es de sabios. | Corregir los propios errores demuestra sensatez.
Preguntando se llega a Roma. | Quien pide indicaciones alcanza cualquier meta.
Más vale ser cabeza de ratón que cola de león. | Mejor mandar en lo pequeño que obedecer en lo grande.
El hombre propone y Dios dispone. | Los planes no dependen solo de quien los hace.
De grandes cenas están las sepulturas llenas. | Comer mucho de noche daña la salud.
Reunión de pastores, oveja muerta. | Cuando se juntan los que mandan, alguien sale perdiendo.

No es oro todo lo que reluce. | Lo que parece valioso puede no serlo.
El saber no ocupa lugar. | Aprender algo nuevo nunca sobra.
Hasta el cuarenta de mayo no te quites el sayo. | El frío aún puede volver a primeros de junio.
Sarna con gusto no pica. | Las molestias que uno elige no pesan.
Antes se pilla a un mentiroso que a un cojo. | Los embustes se descubren pronto.
El que la hace la paga. | Toda falta recibe su castigo.
Donde menos se piensa salta la liebre. | Lo inesperado surge en cualquier parte.

Aunque la mona se vista de seda, mona se queda. | Los adornos no cambian lo que uno es.
Cuatro ojos ven más que dos. | Entre varios se juzga mejor un asunto.
A buen hambre no hay pan duro. | Quien pasa necesidad no es exigente.
Gato escaldado del agua fría huye. | Una mala experiencia vuelve a uno desconfiado.
La excepción confirma la regla. | Un caso raro hace notar lo que es normal.
Donde hubo fuego, cenizas quedan. | Una gran pasión siempre deja rastro.
Agosto, frío en rostro. | A finales del verano ya empieza a refrescar.

Más vale prevenir que curar. | Es mejor evitar un daño que tener que remediarlo.
Barriga llena, corazón contento. | Después de comer bien se está de buen humor.
Cuando el gato no está, los ratones bailan. | Si falta quien vigila, los demás se aprovechan.
Poderoso caballero es don Dinero. | La riqueza abre muchas puertas.
Mucho ruido y pocas nueces. | Tanto alboroto para tan escaso resultado.
Nadie escarmienta en cabeza ajena. | Solo enseñan los errores propios.
De casta le viene al galgo. | Las cualidades se heredan.

Ojos que no ven, corazón que no siente. | No se sufre por lo que se ignora.
Quien calla otorga. | No protestar equivale a estar de acuerdo.
La experiencia es la madre de la ciencia. | Se aprende sobre todo con la práctica.
Las penas con pan son menos. | Las desgracias se llevan mejor si no falta lo básico.
Lo que no mata engorda. | Se dice para comer algo sin escrúpulos.
A cada cerdo le llega su San Martín. | Tarde o temprano se rinden cuentas.
Una cosa es predicar y otra dar trigo. | Aconsejar cuesta menos que ayudar.

Dime con quién andas y te diré quién eres. | Las compañías revelan cómo es una persona.
Haz bien y no mires a quién. | Hay que ayudar a todos sin distinción.
Cada maestrillo tiene su librillo. | Todos tenemos nuestra manera de hacer las cosas.
Año de nieves, año de bienes. | Un invierno blanco anuncia buenas cosechas.
El mundo es un pañuelo. | Uno encuentra conocidos donde menos lo imagina.
Ande yo caliente, y ríase la gente. | La comodidad importa más que el qué dirán.
Cada palo que aguante su vela. | Que cada cual cargue con lo suyo.

En casa del herrero, cuchillo de palo. | A veces falta algo justo donde debería sobrar.
Hombre prevenido vale por dos. | Quien se prepara lleva mucha ventaja.
Dios los cría y ellos se juntan. | Las personas parecidas acaban reuniéndose.
Mala hierba nunca muere. | Lo dañino parece durar más que lo bueno.
El que espera desespera. | Aguardar sin certeza consume la paciencia.
Quien se pica, ajos come. | El que se ofende por una crítica se delata.
De aquellos polvos vienen estos lodos. | Los males de hoy nacen de errores pasados.

Una imagen vale más que mil palabras. | Mostrar algo aclara mejor que explicarlo.
Sobre gustos no hay nada escrito. | Cada cual tiene sus preferencias, y todas valen.
Al pan, pan, y al vino, vino. | Hay que llamar a las cosas por su nombre.
Donde fueres, haz lo que vieres. | Conviene adaptarse a las costumbres de cada lugar.
En martes, ni te cases ni te embarques. | La superstición desaconseja emprender nada ese día.
Genio y figura hasta la sepultura. | El carácter no cambia en toda la vida.
Al freír será el reír. | El resultado dirá quién tenía razón.

Más vale tarde que nunca. | Es mejor hacer algo con retraso que dejarlo sin hacer.
Quien tiene un amigo tiene un tesoro. | Una buena amistad vale más que la riqueza.
A palabras necias, oídos sordos. | No hay que hacer caso de las tonterías.
No se ganó Zamora en una hora. | Las grandes empresas requieren paciencia.
Donde manda capitán, no manda marinero. | Decide quien tiene la autoridad.
No hay rosa sin espinas. | Todo lo bueno tiene su inconveniente.
Quien guarda, halla. | El que ahorra tiene de qué echar mano cuando le hace falta.

A quien madruga, Dios le ayuda. | El que empieza pronto y se esfuerza tiene ventaja.
A buen entendedor, pocas palabras bastan. | La persona lista no necesita largas explicaciones.
Donde caben dos, caben tres. | Siempre se puede hacer sitio a alguien más.
Nunca te acostarás sin saber una cosa más. | Todos los días se aprende algo.
A lo hecho, pecho. | Hay que afrontar las consecuencias de los propios actos.
Quien a buen árbol se arrima, buena sombra le cobija. | Conviene tener un protector poderoso.
Para muestra, basta un botón. | Un solo ejemplo permite juzgar el conjunto.

El tiempo es oro. | Las horas son valiosas y no hay que malgastarlas.
En abril, aguas mil. | Al empezar la primavera suele llover mucho.
Las paredes oyen. | Cuidado con lo que dices: alguien puede escucharte.
Dos no discuten si uno no quiere. | Para una pelea hacen falta ambas partes.
Quien mal anda, mal acaba. | Una vida desordenada tiene un triste final.
Marzo ventoso y abril lluvioso sacan a mayo florido y hermoso. | El mal tiempo prepara una buena primavera.
El buen paño en el arca se vende. | La calidad no necesita propaganda.

De tal palo, tal astilla. | Los hijos suelen parecerse a sus padres.
Quien mucho abarca, poco aprieta. | Si emprendes demasiadas cosas, ninguna sale bien.
No hay mal que cien años dure. | Toda desgracia termina algún día.
Obras son amores, que no buenas razones. | El cariño se demuestra con hechos.
Muerto el perro, se acabó la rabia. | Al desaparecer la causa, cesa el efecto.
Las cuentas claras y el chocolate espeso. | En asuntos de dinero no debe haber dudas.
Por San Blas, la cigüeña verás. | A primeros de febrero vuelven las aves que anuncian el buen tiempo.

A la tercera va la vencida. | Tras un par de fracasos suele llegar el éxito.
El que algo quiere, algo le cuesta. | Nada se logra sin sacrificio.
El que no arriesga no gana. | Para lograr algo hay que atreverse.
Cría fama y échate a dormir. | Una reputación, una vez ganada, se mantiene sola.
Mal de muchos, consuelo de tontos. | Que otros sufran lo mismo no arregla nada.
El mejor escribano echa un borrón. | Hasta el más experto se equivoca alguna vez.
No hay peor cuña que la de la misma madera. | El peor rival es el que fue de los tuyos.

El que ríe último ríe mejor. | No hay que cantar victoria antes del final.
No hay peor ciego que el que no quiere ver. | Es inútil convencer a quien niega lo evidente.
Los trapos sucios se lavan en casa. | Los problemas de familia se arreglan en privado.
Nunca digas de esta agua no beberé. | Nadie puede asegurar que jamás hará algo.
Las desgracias nunca vienen solas. | Un contratiempo suele traer otros.
Un grano no hace granero, pero ayuda al compañero. | Toda aportación cuenta, por pequeña que sea.
El buey suelto bien se lame. | La libertad tiene sus ventajas.

Lo barato sale caro. | Ahorrar en calidad acaba costando más.
No por mucho madrugar amanece más temprano. | Las cosas no llegan antes por darse prisa.
Lo cortés no quita lo valiente. | Se puede ser educado y firme a la vez.
En todas partes cuecen habas. | Los mismos problemas se dan en cualquier sitio.
Más vale malo conocido que bueno por conocer. | Un cambio puede dejarnos peor de lo que estábamos.
La ocasión hace al ladrón. | La facilidad tienta a obrar mal.
Quien no te conozca, que te compre. | No engañas a los que ya saben cómo eres.
`;
