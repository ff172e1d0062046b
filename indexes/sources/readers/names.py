"""What people and tools call each field."""

import re
import unicodedata
from functools import lru_cache

# Best first, in the form that `plain` gives. A leading "review" is optional: "body" covers "Review Body".
_NAMES = {
    "text": """text content body review fulltext originaltext comment userreview customerreview appreview usercomment
        customercomment commenttext feedback userfeedback customerfeedback feedbacktext description comments reviews
        message verbatim translatedreview translatedtext snippet sentence texto texte testo comentario commentaire
        kommentar commento resena rezension recensione opinion avis inhalt contenido ulasan отзыв текст
        评论 内容 评论内容 レビュー 本文 리뷰 내용""",
    "title": "title headline heading subject summary titulo titre titel titolo заголовок 标题 タイトル 제목",
    "rating": """starrating rating ratingstars stars star score userrating starsrating ratingvalue numstars ratings
        overallrating overall rate sterne bewertung estrellas puntuacion calificacion valoracion etoiles note nota
        оценка рейтинг 评分 評価 평점""",
    "date": """date at datetime dateandtime submitdateandtime createdat createddate created creationdate createdon
        datecreated submitted submittedat submitdate submissiondate submittedon posted postedat posteddate postedon
        postdate dateposted published publishedat publisheddate publicationdate datepublished edat eddate dateofreview
        isodate timestamp time unixreviewtime submitmillissinceepoch epoch day updated updatedat lastupdated
        lastmodified modified datum fecha data дата 日期 时间 日付 날짜""",
    "version": """appversionname appversion version versionname createdversion versionnumber appver ver release
        versao versione версия 版本 バージョン""",
    "app": """appname app applicationname application apptitle gamename game packagename package appid bundleid
        productname product""",
    "id": "reviewid id uuid guid commentid feedbackid externalid",
    "store": "store appstore platform source market marketplace",
    "country": "country countrycode territory storefront region countryregion countryname land pais pays",
    "language": "language lang languagecode erlanguage locale sprache idioma langue",
    "device": "device devicename devicemodel devicetype phonemodel",
    "os": "os osversion androidversion iosversion androidosversion operatingsystem",
    "reply": """reply replycontent replytext replybody developerreplytext developerreply developerresponse
        developerresponsebody developerresponsetext developercomment devreply devresponse responsetext responsebody
        response""",
    "url": "url link permalink",
}
LOOSE = 100  # the rank of a name that only ends like a known one
_RANKS = {name: (field, rank) for field, names in _NAMES.items() for rank, name in enumerate(names.split())}
_WRAPPING = re.compile(r"^(?:attributes|data|fields|node)?(?:review)?(.+?)(?:utc|gmt|ms|label|15|outof5)?$")
# Columns that are never taken for the review, however much they look like prose.
_OTHER_PROSE = re.compile("name|author|reviewer|nick|user$|customer$|mail|address|repl|respon|dev|url|link|image")


@lru_cache(maxsize=4096)
def plain(name: str) -> str:
    """ "Review_Text ", "reviewText" and "review.text" are all "reviewtext"."""
    letters = "".join(
        letter for letter in unicodedata.normalize("NFKD", name[:200]) if not "\u0300" <= letter <= "\u036f"
    )
    return "".join(filter(str.isalnum, unicodedata.normalize("NFC", letters).casefold()))


@lru_cache(maxsize=4096)
def meaning(name: str) -> tuple[str, int] | None:
    """The field that a column's name stands for, and how far down that field's names it comes."""
    bare = plain(re.sub(r"\(.*\)", "", name[:200]))  # "Rating (1-5)"
    if found := _RANKS.get(bare) or _RANKS.get(_WRAPPING.sub(r"\1", bare)):
        return found
    if bare.endswith("appversion"):
        return "version", LOOSE
    is_text = re.search("(?:review|comments?|feedback|reviewtext)$", bare) and not _OTHER_PROSE.search(bare)
    return ("text", LOOSE) if is_text and len(name.split()) <= 2 else None


def field_of(name: str) -> str | None:
    return found[0] if (found := meaning(name)) else None


def may_be_text(name: str) -> bool:
    return field_of(name) in (None, "title") and not _OTHER_PROSE.search(plain(name))
