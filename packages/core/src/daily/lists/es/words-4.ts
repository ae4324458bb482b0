// Weeks 46 to 53, each from Monday to Sunday: word | clue | explanation.
export const WORDS: string = `
espejo | Devuelve tu imagen | Pariente de espectáculo.
zanahoria | Raíz anaranjada | Las hay moradas.
polen | Causa estornudos en mayo | En latín, flor de harina.
órgano | Corazón de la iglesia | El corazón es uno, y otro suena en la catedral.
tejado | Sombrero de la casa | No se empieza por él.
minero | Tiene buena vena | Una vena es también un filón de mineral.
seudónimo | Clarín, para Alas | En griego, nombre falso.

vinagre | Aliño ácido | Es vino agrio.
faro | Torre que guía barcos | Por una isla de Alejandría.
cometa | Vuela con hilo o con cola | En griego, melenudo.
carrera | Se estudia o se gana | También afea las medias.
toalla | Se moja al secar | Tirarla es rendirse.
mago | Trabaja con truco | Era un sacerdote persa.
paradoja | Esta pista es falsa | Si es cierta, no lo es.

reloj | Da la hora | Rara palabra acabada en jota.
glaciar | Río de hielo | Avanza por su peso.
murciélago | Mamífero con alas | Tiene las cinco vocales.
hoja | Cae del árbol o del libro | La tienen el árbol, el libro y el cuchillo.
colchón | Lugar de muelles sin barcos | Sus muelles son resortes, no embarcaderos.
tenis | Deporte con servicio | El servicio es el saque.
sabotaje | Avería con autor | Del francés para zueco.

invierno | Estación más fría | Pariente de hibernar.
orilla | Borde del río | Diminutivo del latín ora.
trébol | Da suerte con cuatro hojas | Su nombre dice tres.
bota | Se calza o se empina | Calzado y odre de vino.
lápiz | Tiene mina y no es rico | La mina es de grafito.
submarino | Hecho para hundirse | Peral botó el suyo en 1888.
cardenal | Príncipe que sale de un golpe | Es un príncipe de la Iglesia y un moratón.

pasaporte | Documento para viajar | Del francés passeport: permitía pasar el puerto.
horizonte | Une cielo y mar | En griego, el que limita.
tiza | Escribe en la pizarra | Del náhuatl tizatl; en México, sin embargo, se dice gis.
canario | Isleño que trina | El ave viene de las islas.
portero | Vive de parar | Lo que para son balones.
bellota | Encina en potencia | De este fruto nace la encina.
odisea | Vuelta a casa con retraso | Ulises tardó diez años.

azúcar | Endulza el café | Admite los dos géneros.
alfombra | Vuela en los cuentos | La roja es para las estrellas.
coral | Constructor de arrecifes | Parece una planta, pero es una colonia de animales.
puente | Vacaciones sobre el río | Une dos festivos.
horno | No siempre está para bollos | Si no está para bollos, no es buen momento.
electricista | Sigue la corriente | La de los cables.
obelisco | Aguja de piedra | En griego, asador pequeño.

tormenta | Rayos y truenos | Pariente de tormento.
canela | Especia en rama | Es la corteza de un árbol, que se enrolla al secarse.
ostra | Fábrica de perlas | Tiene fama de aburrirse.
fuente | Bandeja que mana | De una se sirve la comida y de otra brota el agua.
crucigrama | Pasatiempo de vertical y horizontal | El primero salió en un diario de Nueva York en 1913.
marea | Sube y baja por la Luna | Dos veces al día.
mazmorra | Bajo sin vistas | Del árabe matmura, un silo bajo tierra.

orquesta | Gran conjunto de músicos | Afina con el oboe.
ajedrez | Juego del jaque | Nació en la India.
abanico | Da aire con varillas | Tuvo su propio lenguaje.
falda | Prenda de la montaña | La ladera cae del monte como la prenda de la cintura.
panadero | Se gana a las masas | Sus masas son de harina y agua.
juez | Falla aunque acierte | Fallar es también dictar sentencia.
eufemismo | Pasar a mejor vida, por ejemplo | En griego, hablar bien.
`;
