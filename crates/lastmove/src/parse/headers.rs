//! The words that head, title and total a list, in common languages.

/// What a header says that its column holds. The better kinds come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Heading {
    Name,
    Given,
    Family,
    Person,
}

const NAME: &str = "name,names,fullname,studentname,studentsname,nameofstudent,pupilname,playername,\
    displayname,participantname,namen,nom,noms,nomcomplet,nometprénom,nomprénom,nombre,nombres,\
    nombrecompleto,nombreyapellidos,nome,nomi,nomecompleto,naam,namn,navn,nimi,név,jméno,imięinazwisko,\
    nume,nama,isim,adsoyad,adısoyadı,họtên,họvàtên,όνομα,ονοματεπώνυμο,имя,фио,імя,піб,שם,الاسم,اسم,नाम,\
    ชื่อ,姓名,名字,学生姓名,學生姓名,氏名,名前,이름,성명";
const GIVEN: &str =
    "firstname,givenname,forename,vorname,prénom,prenom,voornaam,förnamn,fornavn,imię";
const FAMILY: &str = "lastname,surname,familyname,nachname,familienname,nomdefamille,apellido,apellidos,\
    cognome,sobrenome,achternaam,efternamn,nazwisko,фамилия";
const PERSON: &str = "student,students,pupil,pupils,person,people,player,players,participant,\
    participants,member,members,schüler,schülerin,teilnehmer,élève,élèves,alumno,alumnos,estudiante,\
    aluno,studente,leerling,uczeń,ученик,学生,學生,生徒,학생";
const TITLE: &str = "class,list,roster,register,report,export,exported,generated,table,sheet,grade,\
    klasse,liste,classe,clase,lista,класс,список";
const TOTAL: &str =
    "total,totals,sum,count,average,mean,共人,summe,gesamt,итого,合计,总计,合計,합계";

fn is_in(words: &str, cell: &str) -> bool {
    let letters: String = cell
        .to_lowercase()
        .chars()
        .filter(|c| !c.is_whitespace() && !c.is_ascii_punctuation())
        .collect();
    let letters = letters.trim_end_matches('：');
    words.split(',').any(|word| word == letters)
}

pub(super) fn heading(cell: &str) -> Option<Heading> {
    let kinds = [
        (NAME, Heading::Name),
        (GIVEN, Heading::Given),
        (FAMILY, Heading::Family),
        (PERSON, Heading::Person),
    ];
    kinds.into_iter().find(|(words, _)| is_in(words, cell)).map(|(_, kind)| kind)
}

/// Whether a word for "name", such as Nimi or Nome, could as well be somebody's.
pub(super) fn could_be_a_person(cell: &str) -> bool {
    cell.len() <= 4 && cell.is_ascii() && !cell.eq_ignore_ascii_case("name")
}

/// Whether a line above the names reads as their title.
pub(super) fn is_title(line: &str) -> bool {
    // Only with a number or a colon beside it: List and Klasse are surnames too.
    let has_title_word = line.split_whitespace().any(|word| is_in(TITLE, word));
    line.starts_with('#')
        || line.ends_with([':', '：'])
        || line.ends_with("名单")
        || has_title_word && line.contains(|c: char| c.is_ascii_digit() || c == ':')
        || line.contains(' ')
            && line.split_whitespace().all(|word| is_in(TITLE, word) || heading(word).is_some())
}

pub(super) fn is_total(cell: &str) -> bool {
    is_in(TOTAL, &cell.replace(|c: char| c.is_ascii_digit() || c == '：', ""))
}
