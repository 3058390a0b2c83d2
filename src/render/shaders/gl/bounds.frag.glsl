// Only the depth test counts.
void main() {
}
