#include "ingest/text_file.h"

#include "ingest/bad_input.h"

#include <QStringDecoder>
#include <QStringEncoder>

#include <zlib.h>

#include <cerrno>

namespace hashmark {
namespace {

constexpr unsigned pieceSize = 1U << 18U;
constexpr const char* tooLarge = "it holds more than the limit of 1 GiB of text";

} // namespace

struct TextFile::State {
    // zlib, unlike libarchive, verifies gzip's checksum. It passes other files through as they are.
    std::unique_ptr<gzFile_s, int (*)(gzFile)> file{nullptr, gzclose};
    std::uintmax_t sizeOnDisk = 0;
    std::size_t bytesRead = 0;
    std::vector<char> raw = std::vector<char>(pieceSize);
    QStringDecoder decoder;
    QStringEncoder encoder{QStringEncoder::Utf8};
    QByteArray text;

    QByteArrayView readRaw() {
        const int size = gzread(file.get(), raw.data(), pieceSize);
        int error = Z_OK;
        gzerror(file.get(), &error);
        if (error == Z_ERRNO) {
            throw BadFile(std::generic_category().message(errno));
        }
        if (error != Z_OK) {
            throw BadFile(error == Z_BUF_ERROR ? "the gzip data is truncated" : "the gzip data is corrupt");
        }
        bytesRead += static_cast<std::size_t>(size);
        if (bytesRead > maxBytes) {
            throw BadFile(tooLarge);
        }
        return {raw.data(), size};
    }

    /// Damage to gzip data shows as garbage long before the checksum does, and is the likelier cause.
    [[noreturn]] void refuse(const char* cause) {
        while (gzdirect(file.get()) == 0 && !readRaw().empty()) {
        }
        throw BadFile(cause);
    }
};

TextFile::TextFile(const std::filesystem::path& path) : m_state(std::make_unique<State>()) {
    std::error_code error;
    m_state->sizeOnDisk = std::filesystem::file_size(path, error);
    if (error) {
        throw BadFile(error.message());
    }
    if (m_state->sizeOnDisk > maxBytes) {
        throw BadFile(tooLarge);
    }
    m_state->file.reset(gzopen(path.string().c_str(), "rb"));
    if (!m_state->file) {
        throw BadFile(std::generic_category().message(errno));
    }
    gzbuffer(m_state->file.get(), pieceSize / 2);
}

TextFile::~TextFile() = default;

std::string_view TextFile::next() {
    State& state = *m_state;
    const QByteArrayView bytes = state.readRaw();
    if (!state.decoder.isValid()) {
        state.decoder = QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    }
    state.text = state.encoder(QString(state.decoder(bytes)));
    if (state.text.contains('\0')) {
        state.refuse("it is corrupt, or not a text file");
    }
    if (state.decoder.hasError()) {
        state.refuse("its text is not UTF-8. Save it again as \"CSV UTF-8\"");
    }
    return {state.text.constData(), static_cast<std::size_t>(state.text.size())};
}

double TextFile::progress() const {
    return static_cast<double>(gzoffset(m_state->file.get())) / static_cast<double>(m_state->sizeOnDisk + 1);
}

} // namespace hashmark
