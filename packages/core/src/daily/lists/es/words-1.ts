// Weeks 1 to 15, each from Monday to Sunday: word | clue | explanation.
export const WORDS: string = `
periódico | Diario de noticias | Sale a intervalos fijos.
eclipse | Ocultación de un astro | En griego, desaparición.
mudanza | Traslado con cajas | También es un paso de baile.
regla | Norma de treinta centímetros | Una se cumple y con otra se trazan rectas.
timbre | Se toca antes de entrar | También distingue las voces.
periscopio | Ojo que sale a flote | Con él mira el submarino sin salir del agua.
gárgola | Monstruo que escupe lluvia | Pariente de gárgara.

idioma | Lengua de un pueblo | En griego, lo propio.
pirámide | Tumba de faraón | Sudán tiene más que Egipto.
archivo | Retiro de los papeles | El de Indias está en Sevilla.
cura | Remedio con sotana | Cambia con el artículo.
buzón | Boca que come cartas | También lo hay de voz.
cráter | Honda impresión | En griego, vasija.
laringe | Caja de cuerdas | Alberga las cuerdas vocales.

jardín | Terreno con flores | Llegó del francés, y es pariente del inglés garden.
hamaca | Cama colgante | Los españoles la conocieron entre los taínos del Caribe.
dilema | Elección sin buena salida | En griego, dos premisas.
lima | Fruta para las uñas | Es un cítrico, una herramienta y la capital del Perú.
alarma | Brusco despertar | Del grito «al arma».
peluca | Alto secreto | Va en lo alto de la cabeza.
quimera | Ilusión con cabeza de león | Era un monstruo con partes de león, cabra y serpiente.

dinero | Monedas y billetes | Del denario romano.
abogado | Defiende en los juicios | En latín, el llamado en auxilio.
acento | Delata de dónde eres | No siempre lleva tilde.
cubo | Balde elevado a tres | Elevar a tres da el volumen de esa figura.
títere | Actor que pende de un hilo | Maese Pedro tenía un retablo.
amnesia | No recuerdas haberla tenido | Pariente de amnistía.
talismán | Objeto con encanto | Su encanto es el poder mágico que se le atribuye.

hospital | Centro con quirófanos | Pariente de huésped.
vacuna | Pinchazo que previene | La primera se obtuvo de la viruela de las vacas.
soneto | Catorce versos | Violante le pidió uno a Lope.
tabla | De planchar o de multiplicar | En plural es el empate del ajedrez.
estatua | Famoso de piedra | Pariente de estar.
coma | Pausa de la que cuesta despertar | La coma es una pausa, y el coma, un sueño profundo.
armisticio | Descanso de armas | No es aún la paz.

frontera | Límite entre países | Deriva de frente.
carnaval | Fiesta de disfraces | Precede a la Cuaresma.
góndola | Taxi veneciano | Es asimétrica, para avanzar recta con un solo remo.
cadena | Emisora con eslabones | La de radio enlaza emisoras como si fueran eslabones.
jurado | Grupo que falla | Fallar es sentenciar.
ventrílocuo | Habla por otro | En latín, con el vientre.
epílogo | Tiene la última palabra | Es la parte que cierra una obra.

cartero | Reparte el correo | Neruda tuvo uno de novela.
refrán | Dicho popular | Antes era estribillo.
leyenda | Relato antiguo, o pie de mapa | En latín, lo que debe leerse.
pico | Cumbre del ave | Lo tienen las montañas y los pájaros.
nudo | Velocidad atada | Una milla náutica por hora.
foso | Agua que no invita | Rodea el castillo para que nadie entre.
axioma | No necesita pruebas | Del griego para digno.

guitarra | Instrumento del flamenco | Pariente de cítara.
juzgado | Tribunal | Siempre hay uno de guardia.
nómada | Sin domicilio fijo | Del griego para pastar.
batería | Se carga o se toca | La del móvil se carga y la del grupo se toca.
escoba | Vehículo de bruja | También es juego de naipes.
resaca | Ola del día siguiente | Del mar y del vino.
enigma | Máquina de misterios | La de cifrar alemana.

diccionario | Libro de definiciones | La Academia empezó el suyo en 1726.
tertulia | Charla de café | Fue célebre la del Gijón.
pirata | Marino con calavera | El corsario llevaba permiso.
pluma | Escribe y vuela | Se usaban las de ganso.
arruga | Línea del tiempo | Es la línea que el tiempo traza en la piel.
cajero | Agente del cambio | El de las vueltas.
bisagra | Partido que abre puertas | Gozne y socio decisivo.

vecino | Vive al lado | Del latín vicus, barrio.
limosna | Donativo al mendigo | Del griego para compasión.
néctar | Bebida de dioses y abejas | Acompañaba a la ambrosía.
marco | Moneda que rodea un cuadro | Fue la moneda de Alemania hasta el euro.
anzuelo | Gancho con engaño | Lo oculta el cebo.
epitafio | Frase lapidaria | Va en la lápida.
brindis | Choque amistoso | Del alemán: te lo ofrezco.

paraguas | Protege de la lluvia | Se formó como parasol: un verbo y aquello que detiene.
vainilla | Aroma del flan | Fruto de una orquídea.
tatuaje | Dibujo a flor de piel | Los marinos trajeron la palabra de Polinesia.
puño | Mano cerrada al final de la manga | También es parte de la camisa.
tijera | Gana al papel | Y pierde con la piedra.
cementerio | Última urbanización | En griego, dormitorio.
azar | Autor de las casualidades | Del árabe para dado.

salario | Sueldo | Viene del latín salarium, derivado de sal.
subasta | Venta con pujas | En Roma, bajo una lanza.
zafiro | Gema azul | Mismo mineral que el rubí.
sierra | Cordillera con dientes | Sus cumbres recuerdan los dientes de la herramienta.
receta | Guion de un plato | También la firma el médico.
ombligo | Primera cicatriz | La deja el cordón.
ceniza | Lo que queda de un habano | Tiene también su miércoles, que abre la Cuaresma.

cosecha | Recogida de frutos | La de uva es la vendimia.
bodega | Almacén de vinos | Hermana de botica.
órbita | Ronda de la Luna | También es la cuenca del ojo.
grillo | Cantor nocturno | No canta con la boca: frota un ala con la otra.
antena | Encargada de recepción | En latín era el palo que sostenía la vela.
sepulturero | El último en echarte tierra | Echa tierra sobre la tumba, sin mala intención.
solsticio | Parada del Sol | Hay dos al año.

almohada | Apoyo para dormir | Del árabe para mejilla.
vendimia | Recogida de la uva | Del latín vindemia.
tregua | Pausa en la guerra | Viene de una voz gótica que significaba pacto.
capital | Ciudad con dinero | Cambia con el artículo.
cebolla | Hace llorar sin ofender | Suelta un gas con azufre.
duelo | Cita con padrinos | También es luto.
zozobra | Angustia de barco | Zozobrar es irse a pique.

compañero | Colega | El que comparte el pan.
colmena | Casa de las abejas | Dio título a Cela.
náufrago | Robinsón, por ejemplo | De nave y romper.
palma | Árbol de la mano | Por la forma de la hoja.
flecha | Sale disparada del arco | También indica el camino.
actor | Trabaja con papeles | Sus papeles son los personajes que interpreta.
zaguán | Primera pieza de la casa | Es el espacio cubierto que sigue a la puerta de la calle.
`;
