// Weeks 31 to 45, each from Monday to Sunday: word | clue | explanation.
export const WORDS: string = `
calendario | Tabla de días y meses | De las calendas romanas.
veleta | Indica el viento | También, persona inconstante.
antídoto | Respuesta al veneno | En griego, dado en contra.
yema | Centro del huevo, punta del dedo | También es un brote.
sombra | Te sigue si hay sol | Se alarga al atardecer.
apuntador | Sopla en el teatro | Sopla el texto a los actores desde la concha.
inercia | Resistencia al cambio | Primera ley de Newton.

museo | El Prado, por ejemplo | Era la casa de las musas.
jarabe | Remedio a cucharadas | Del árabe para bebida.
víspera | El día anterior | Del latín para tarde.
bomba | Saca agua o estalla | La de agua la eleva y la otra explota.
cuna | Primer domicilio | Ser de alta cuna es venir de familia noble.
plagio | Tomar la palabra | Es tomar las palabras de otro y firmarlas.
elixir | Solución para la vejez | Es una solución líquida que prometía la juventud.

farmacia | Botica | Del griego para remedio.
peregrino | Camina a Santiago | Como adjetivo, extraño.
ojalá | Palabra para desear | Del árabe: si Dios quiere.
cresta | Cima del gallo | Y de la ola.
aguja | Tiene ojo y no ve | Por él pasa el hilo.
dado | Seis caras y ningún gesto | Las opuestas suman siete.
crisálida | Sala de espera con alas | Del griego para oro.

chocolate | Dulce de cacao | Primero fue bebida.
laberinto | Casa del Minotauro | Hay otro en el oído.
mercurio | Metal que corre | También llamado azogue.
celda | Cuarto de monje o de preso | También de abeja.
armadura | Traje de caballero | El caballero de la pista es el medieval.
arqueólogo | Su carrera está en ruinas | Las ruinas son su lugar de trabajo.
efímero | Flor de un día | En griego, de un día.

aeropuerto | Lugar de despegues | Cada uno tiene un código de tres letras.
talento | Aptitud natural | Antes de ser un don fue un peso y una moneda.
ámbar | Entre el verde y el rojo | Es resina fósil.
muelle | Resorte del puerto | Uno salta en el colchón y en otro atracan los barcos.
hipo | Salto del diafragma | La palabra imita el ruido que hace.
yunque | Recibe golpes de oficio | También está en el oído.
vértigo | Mal de altura | Del latín para girar.

montaña | El Aconcagua, por ejemplo | La rusa está en la feria.
mermelada | Confitura | Primero fue de membrillo.
bostezo | Se contagia sin virus | También lo hacen los perros.
vela | Arde o navega | La de cera viene de velar, y la del barco, de velo.
persiana | Párpado de la ventana | Su nombre alude a Persia.
caníbal | Amante de la gente | Le gusta la gente, pero en el plato.
metrónomo | Marca el paso sin andar | Se patentó en 1815.

ventana | Hueco con cristales | Deriva de viento.
balcón | Mirador con barandilla | Del italiano balcone, pariente de palco.
músculo | El bíceps, por ejemplo | En latín, ratoncito.
columna | Sostiene templos y opiniones | Una sostiene el techo y otra se firma en el periódico.
sello | Viaja en una esquina | Va pegado en una esquina del sobre.
buzo | Trabaja bajo presión | La presión del agua crece con la profundidad.
esquela | Última noticia | Es el aviso de una muerte en el periódico.

arquitecto | Proyecta edificios | En griego, jefe de obreros.
semáforo | Tres luces en un cruce | En griego, lleva señales.
pergamino | Piel para escribir | Debe su nombre a Pérgamo, ciudad de gran biblioteca.
cólera | Ira contagiosa | La cólera es ira, y el cólera, una enfermedad.
dieta | Plan para perder | En griego significaba modo de vida.
sepia | Molusco de foto antigua | Su tinta dio nombre al color.
hipérbole | Te lo he dicho mil veces | Nadie lo ha dicho mil veces: es una exageración.

naranja | Cítrico de Valencia | La fruta dio nombre al color.
albañil | Levanta paredes | Del árabe al-banna, el que construye.
jaqueca | Dolor de media cabeza | Del árabe para mitad.
cabo | Militar que entra en el mar | Grado y punta de tierra.
bombero | Trabaja con mangas largas | Sus mangas son las mangueras.
fantasma | Presumido con sábana | Es un aparecido y, en la calle, un fanfarrón.
rúbrica | Garabato con valor legal | Se hacía en rojo.

primavera | Estación de las flores | Era el primer verano.
sastre | Hace trajes | Su cajón es un desorden.
apellido | Se hereda sin testamento | Antes era un llamamiento.
araña | Lámpara que teje | Animal y lámpara de brazos.
guante | Funda para cinco | Arrojarlo es retar.
ruleta | Juego revolucionario | Sus revoluciones son las vueltas que da.
mecenas | Paga por amor al arte | Protegió a Horacio.

carpintero | Trabaja la madera | En Roma hacía carros.
sendero | Camino estrecho | Los de Borges se bifurcan.
atlas | El mundo encuadernado | Por el titán que sostenía el cielo sobre los hombros.
granada | Fruta con Alhambra | La ciudad lleva la fruta en su escudo.
dentista | Vive de boca en boca | De un paciente a otro.
polizón | Viajero sin gastos | No paga pasaje porque viaja escondido.
estalactita | Cuelga gota a gota | Del griego para gotear.

aceite | Se saca de la oliva | Del árabe az-zayt, el jugo de la oliva.
huracán | Ciclón del Caribe | Una de las primeras palabras taínas que tomó el español.
imán | Adorno de nevera | Partido, conserva dos polos.
gato | Felino que levanta coches | Así se llama la herramienta para cambiar una rueda.
mapa | Ríos sin agua | En latín, mantel.
manicura | Retoque digital | Digital viene de dedo.
equinoccio | Empate de luz y sombra | En latín, noche igual.

maleta | Se hace antes de viajar | También es el mal torero.
chimenea | Salida de humos | Del francés cheminée, y este del latín para fogón.
azotea | Terraza en lo alto | En broma, la cabeza.
sirena | Alarma con cola de pez | Las de Ulises tenían alas.
jirafa | Animal de altas miras | Tiene siete vértebras en el cuello.
autógrafo | Firma de estrella | Escrito por uno mismo.
abismo | Sima a la que no se le ve el fondo | En griego significa precisamente sin fondo.

desierto | El Sáhara, por ejemplo | En latín, abandonado.
tiburón | Escualo | Su esqueleto es de cartílago.
hormiga | Vecina de la cigarra | Dio nombre al ácido fórmico.
ratón | Roedor de escritorio | El del ordenador debe el nombre a su cable, como una cola.
pijama | Traje de noche | Se lleva de noche; la palabra viene del persa.
timón | Gobierno a popa | Gobernar es guiar la nave.
cripta | Bajos de la iglesia | En griego, oculta.

volcán | Echa lava | Por Vulcano, dios del fuego.
brújula | Señala el norte | En origen, cajita.
ermitaño | Solitario, o cangrejo | Del griego para desierto.
estación | Parada de tres meses | Del tren y del año.
pastor | Jefe de la lana | La de su rebaño.
motín | Levantamiento a bordo | Célebre el de la Bounty.
guillotina | Corte revolucionario | Por un médico francés.
`;
