/** Model-written groups of words that sound alike, between commas. */
export const homophones = `a/à, ou/où/houx, on/ont, son/sont, ce/se, ces/ses, c'est/s'est/sait, ça/sa, la/là, ma/m'a,
ta/t'a/tas, mon/mont/m'ont, ton/thon/t'ont, mais/mai/met/mets, ni/nid/n'y, si/scie/s'y,
dans/dent/d'en, sans/sang/cent/sent/s'en, quand/camp/qu'en, quel/quelle/qu'elle, peu/peut/peux,
près/prêt, leur/leurs/l'heure, du/dû, sur/sûr, mur/mûr/mûre, ver/verre/vert/vers,
mer/mère/maire, père/paire/perd, eau/haut/au, pain/pin/peint, faim/fin, vin/vingt/vain,
saut/seau/sot, saint/sain/sein, conte/compte/comte, cou/coup/coût, cour/cours/court, corps/cor,
chant/champ, chaîne/chêne, chair/chaire/cher, cœur/chœur, col/colle, coq/coque, cane/canne,
car/quart, cygne/signe, date/datte, encre/ancre, amande/amende, air/aire/ère, aile/elle,
ail/aïe, autel/hôtel, auteur/hauteur, balai/ballet, bal/balle, bar/barre, boue/bout, bon/bond,
cerf/serre/sert, do/dos, doigt/doit, foie/foi/fois, fil/file, flan/flanc, fond/font,
goutte/goûte, golf/golfe, guerre/guère, île/il, lait/laid, lac/laque, lit/lis, loup/loue,
mal/malle, maître/mètre/mettre, mot/maux, moi/mois, mort/mord, nez/né, nom/non, noix/noie,
pan/paon, par/part, parti/partie, peau/pot, pause/pose, poids/pois, poil/poêle, poing/point,
porc/port/pore, pou/pouls, pouce/pousse, prix/pris, puits/puis, reine/renne/rêne, riz/rit,
roue/roux, sale/salle, sel/selle/celle, soi/soie/soit, sol/sole, sou/sous, tante/tente,
temps/tant/taon, toi/toit, tout/toux, trop/trot, voie/voix/voit, vœu/veut, veau/vos/vaut,
vent/vend, veine/vaine, cap/cape, central/centrale, cire/sire, cuir/cuire, croix/croit,
lire/lyre, mare/marre, mi/mie/mis, or/hors, pic/pique, plaine/pleine, repère/repaire, roc/rock,
sept/cette/cet, vis/vice`;

/** Words with the ending of a verb in -er that are none. */
const NO_VERB =
  /^(bébé|café|canapé|karaté|musée|lycée|araignée|journée|année|poupée|idée|épée|matinée|soirée|cheminée|chimpanzé|degré|côté|santé|beauté|liberté|assez|chez|hiver|enfer|super|laser|hamster|boulanger|berger|danger|potager|verger|léger|étranger|rocher|boucher|plancher|clocher|(?!cri|oubli|étudi|copi|colori|pli|ski|remerci).*ier|.*(ali|ili|si|ri|ci)té)s?$/;

/** Manger, mangé and mangez, and il mange and ils mangent. */
export function formsOf(word: string): string[] {
  const [, pronoun, verb] =
    /^(il|elle)s? ([b-df-gj-np-tv-z]\p{L}*?(?:e|ai))(?:nt|ent|t)?$/iu.exec(word) ?? [];
  // Before a vowel the s of "ils" is heard, and so is the plural of these verbs.
  if (
    pronoun &&
    verb &&
    !/(enn|iss|dis|lis|fais|sav|peuv|veul|doiv|dorm|part|sort|mett|ie)e?$|^[fs]ai$/.test(verb)
  ) {
    const [one, many] = verb.endsWith('ai') ? ['t', 'ent'] : ['', 'nt'];
    return [`${pronoun} ${verb}${one}`, `${pronoun}s ${verb}${many}`];
  }
  const [, stem] = /^(\p{Ll}{3,}?)(?:er|ez|ée?s?)$/u.exec(word) ?? [];
  return stem && !NO_VERB.test(word)
    ? ['er', 'é', 'ez', 'ée', 'és', 'ées'].map((ending) => stem + ending)
    : [];
}
